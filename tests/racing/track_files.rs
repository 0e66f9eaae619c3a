//! Track files as people save them: each is read rightly, or refused with the cause.

use pitlane::arena::{Match, Setup};
use pitlane::game::Game;
use pitlane::games::racing::Racing;
use proptest::prelude::*;
use serde_json::json;

const POINTS: [[i32; 2]; 3] = [[12460, 1350], [3000, 5000], [800, 0]];

#[track_caller]
fn assert_reads(laps: usize, files: &[&str]) {
    for file in files {
        for newline in ["\n", "\r\n"] {
            for mark in ["", "\u{feff}"] {
                let saved = format!("{mark}{}", file.replace('\n', newline));
                let track = Racing::read_map(&saved).unwrap_or_else(|error| panic!("{saved:?}: {error}"));
                assert_eq!(json!(track), json!({ "laps": laps, "checkpoints": POINTS }), "{saved:?}");
            }
        }
    }
}

#[track_caller]
fn assert_refused(cases: &[(&str, &[&str])]) {
    for (file, parts) in cases {
        let message = Racing::read_map(file).expect_err(file).to_string();
        assert!(parts.iter().all(|part| message.contains(part)), "{file:?}: {message}");
    }
}

#[test]
fn json_is_read_in_any_spelling() {
    assert_reads(
        2,
        &[
            r#"{"laps": 2, "checkpoints": [[12460, 1350], [3000, 5000], [800, 0]]}"#,
            r#"{"Title": "Café", "LAPS": "2", "CheckPoints": [["12460", 1350.0], [3e3, 5000], [800, 0]]}"#,
            r#"{"track": {"lap_count": 2, "points": [[12460, 1350], [3000, 5000], [800, 0]]}}"#,
            r#"{"laps": 2, "map": "12460 1350 3000 5000 800 0"}"#,
            "```json\n// Mine\n{\"laps\": 2, \"checkpoints\": [[12460, 1350], [3000, 5000], [800, 0]]}\n```\n",
        ],
    );
    assert_reads(
        3,
        &[
            "[[12460, 1350], [3000, 5000], [800, 0]]",
            r#"[{"x": 12460, "y": 1350}, {"Y": 5000, "X": 3000}, {"id": 2, "x": 800, "y": 0}]"#,
            r#"{"track": "Monza", "checkpoints": [[12460, 1350], [3000, 5000], [800, 0]]}"#,
        ],
    );
}

#[test]
fn tables_are_read_however_they_were_saved() {
    assert_reads(
        3,
        &[
            "12460,1350\n3000,5000\n800,0",
            "12460 1350\n  3000   5000\n800 0\n",
            "12460,1350\r3000,5000\r800,0\r",
            "x\ty\n12460\t1350\n3000\t5000\n800\t0\n",
            "Track 7,,\n,,\nX (units),Y (units),\n12460,1350,\n\n3000,5000,\n800,0,\n,,\n",
            "Season 2024\n12460,1350\n3000,5000\n800,0\n",
            "sep=;\n\"y\";\"x\"\n\"1350,0\";\"12460,0\"\n5000;3000\n0;800\n",
            "1,12460,1350\n2,3000,5000\n3,800,0\n",
            ",x,y\n0,12460,1350\n1,3000,5000\n2,800,0\n",
            "name,pos_x,posY,radius\n\"Start; left, fast\",12460,1350,600\nA&amp;B,3000,5000,600\n,800,0,600\n",
            "start 12460 1350\nbend 3000 5000\nlast 800 0\n",
            "# y x\n1.35e+03 1.246e+04\n5000.000 3000.000\n# 1 1\n0.000 800.000\n",
            "| x | y |\n|---|---|\n| 12460 | 1350 |\n| 3000 | 5000 |\n| 800 | 0 |\n",
            "(12460, 1350),\n(3000, 5000),\n(800, 0)\n",
        ],
    );
    assert_reads(
        2,
        &[
            "Laps,2\nx,y\n12460,1350\n3000,5000\n800,0\n",
            "# 2 laps\n12460 1350\n3000 5000\n800 0\n",
            "x,y,laps\n12460,1350,2\n3000,5000,\n800,0\n",
        ],
    );
}

#[test]
fn codingame_inputs_are_read() {
    assert_reads(
        3,
        &[
            "map=12460 1350 3000 5000 800 0",
            "seed=-4\npod_timeout=100\nmap=12460 1350 3000 5000 800 0\npod_per_player=2\n",
            r#""seed=1\nmap=12460 1350 3000 5000 800 0\n""#,
            "12460 1350 3000 5000 800 0\n",
            "(12460,1350) (3000,5000) (800,0)",
        ],
    );
    assert_reads(
        2,
        &[
            "2\n3\n12460 1350\n3000 5000\n800 0\n",
            &("Standard Error Stream:\n2\n3\n12460 1350\n3000 5000\n800 0\n".to_owned()
                + &"1 2 0 0 -1 1\n".repeat(2000)),
        ],
    );
}

#[test]
fn the_track_of_a_codingame_replay_is_read() {
    let with_input = json!({ "refereeInput": "seed=1\nmap=12460 1350 3000 5000 800 0\n", "frames": [] });
    let view = " 0\nCodersStrikeBack\n16000 9000 400 600 3 0.314\n12460 1350 3000 5000 800 0\n0 1.0 2.0\n";
    let with_frames = json!({ "refereeInput": "seed=1\n", "frames": [{ "view": view }] });
    for game in [with_input, with_frames] {
        let wrapped = [json!({ "gameResult": game }), json!({ "success": { "gameResult": game } }), game];
        wrapped.iter().for_each(|replay| assert_reads(3, &[&replay.to_string()]));
    }
}

#[test]
fn a_real_codingame_replay_and_real_maps_are_read() {
    let Some(folder) = crate::recorded::folder() else { return };
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let track = Racing::read_map(&read("real/codingame-replay.json")).unwrap();
    assert_eq!((track.checkpoints().len(), track.checkpoints()[3]), (4, [5442, 2810].into()));
    for line in read("real/maps.txt").lines() {
        assert_eq!(Racing::read_map(line).unwrap().checkpoints().len() * 2, line.split(' ').count());
    }
}

#[test]
fn our_replay_gives_the_track_with_the_laps_that_were_raced() {
    let mut setup = Setup::new("racing", ["rookie"; 2], 1);
    setup.map = Some(json!({ "laps": 5, "checkpoints": POINTS }));
    for (laps, option) in [(5, "auto"), (2, "2")] {
        assert_reads(laps, &[&Match::new(setup.clone().with_option("laps", option)).unwrap().replay().to_json()]);
    }
}

#[test]
fn doubtful_text_is_refused_by_line() {
    assert_refused(&[
        ("x;y\n800;900\n3.000;5.000", &["line 3", "\"3.000\"", "plain digits"]),
        ("x,y\n\"12,000\",900\n800,900", &["line 2", "\"12,000\""]),
        ("x,y\n12,460,1,350\n800,900", &["line 2", "4 values"]),
        ("1O0,200\n300,400\n500,600", &["line 1"]),
        ("100,200\n300,\n500,600", &["line 2"]),
        ("x,y\n100,200\n300\n500,600", &["line 3", "y is missing"]),
        ("x,y\n100,200\n#DIV/0!,400\n500,600", &["line 3", "#DIV/0!"]),
        ("#N/A,200\n300,400\n500,600", &["line 1"]),
        ("100,200,600\n300,400,600", &["line 1", "header"]),
        ("100,200\nx,y\n300,400\n500,600", &["line 2"]),
        ("id,x,y\n2,100,200\n1,300,400", &["line 3", "out of order"]),
        ("name,x,y\na,100,200\nb,300,400\nTotal,400,600", &["line 4", "summary"]),
        ("x,y,laps\n100,200,2\n300,400,3", &["line 3", "laps"]),
        ("laps=2\nlaps=3\n100 200\n300 400", &["line 2", "twice"]),
        ("2\n100 200\n300 400", &["line 1", "laps=N"]),
        ("3\n3\n100 200\n300 400", &["line 2", "2 lines"]),
        ("3\n2\n100 200\n300 400\n500 600", &["line 2", "3 lines"]),
        ("map=1 2 3 4 5", &["line 1", "pairs"]),
        ("map=1 2 3 4\nmap=5 6 7 8", &["line 2", "second map"]),
        ("12,460\t1,350\n3,000\t5,000", &["line 1", "\"12,460\""]),
        ("100\n200\n300", &["x and y on each line"]),
        ("", &["no checkpoints"]),
    ]);
}

#[test]
fn doubtful_json_is_refused_with_the_cause() {
    assert_refused(&[
        ("{\"checkpoints\": [[1, 2],\n[3, 4", &["cut short", "line 2"]),
        ("{\"checkpoints\": [[1, 2],\n[3, 4],]}", &["damaged", "line 2"]),
        (r#"{"lap": 5, "checkpoints": [[1, 2], [3, 4]]}"#, &["\"lap\"", "\"laps\""]),
        (r#"{"laps": 5, "Laps": 2, "checkpoints": [[1, 2], [3, 4]]}"#, &["both"]),
        (r#"{"laps": "many", "checkpoints": [[1, 2], [3, 4]]}"#, &["laps", "many"]),
        ("[[1, 2], [0, 3, 4]]", &["checkpoint 1", "[0,3,4]"]),
        (r#"{"name": "Monza"}"#, &["no \"checkpoints\""]),
        (r#"{"format": "pitlane-replay", "version": 1, "setup": {"game": "cells"}}"#, &["\"cells\""]),
    ]);
}

#[test]
fn tracks_past_a_limit_are_refused_with_the_limit() {
    assert_refused(&[
        ("[[1, 2]]", &["2 to 64", "not 1"]),
        (&"1,2\n".repeat(65), &["2 to 64", "not 65"]),
        (&"1,2\n".repeat(100_000), &["at most 64"]),
        (&"1,".repeat(100_000), &["line 1", "too long"]),
        ("laps=21\n1 2\n3 4", &["1 to 20", "21"]),
        ("1 2\n16001 4", &["16001", "(16000, 9000)"]),
        ("1 2\n3.5 4", &["3.5", "whole"]),
    ]);
}

proptest! {
    #[test]
    fn any_text_gives_a_message_or_a_track_that_saves_and_reads_back(
        file in r#"(x|y|laps|map=|é|[0-9]{1,4}|[0-9] [0-9]\n|[-#.,;:|\[\]{}" \t\r\n]){0,30}"#,
    ) {
        match Racing::read_map(&file) {
            Ok(track) => prop_assert_eq!(Racing::read_map(&json!(track).to_string()), Ok(track)),
            Err(error) => prop_assert!((1..1000).contains(&error.to_string().len())),
        }
    }
}
