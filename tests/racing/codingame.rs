//! CodinGame's replay JSON: a real one, and games of ours written in that form.

use pitlane::arena::{Match, Opened, Recording, Setup};
use pitlane::game::{Failure, Game, Referee, Reply};
use pitlane::games;
use pitlane::games::racing::{League, Options, Race, Racing};
use proptest::prelude::*;
use serde_json::{Value, json};

const TRACK: &str = "2000 2000 6000 3000 4000 6000";

fn keyframe(race: &Race) -> String {
    let world = race.world();
    let pod = |pod: &pitlane::games::racing::Pod| {
        let (at, speed, next) = (pod.body.position, pod.body.velocity, world.track.next_index(pod.passed));
        let heading = pod.heading.map_or("null".into(), |heading| format!("{heading:E}"));
        format!("{:.1} {:.1} {} {} 0 0 null null {heading} 0 {next} 1\n\"a: b\"\n", at.x, at.y, speed.x, speed.y)
    };
    format!("{}1:{} 2:{}\n", world.pods().iter().map(pod).collect::<String>(), world.clocks[0], world.clocks[1])
}

/// A race of three laps in which the seats reply as `play` says.
fn record(league: League, turns: usize, play: impl Fn(usize, usize) -> Reply) -> Value {
    let mut race = Race::new(&Options { league, ..Options::default() }, &Racing::read_map(TRACK).unwrap());
    let setup = format!(" 0\nCodersStrikeBack\n16000 9000 400 600 3 0.314\n{TRACK}\n0 1.0 2.0\n{}", keyframe(&race));
    let mut frames = vec![json!({ "view": setup, "keyframe": true, "agentId": -1 })];
    for turn in 0..turns {
        for seat in 0..2 {
            let reply = play(turn, seat);
            race.submit(seat, &reply);
            let stdout = if let Reply::Answer(text) = reply { Some(text) } else { None };
            frames
                .push(json!({ "stdout": stdout, "stderr": format!("<b>{turn}</b>"), "agentId": seat, "view": " 1\n" }));
        }
        race.advance();
        frames[2 * turn + 2]["keyframe"] = json!(true);
        frames[2 * turn + 2]["view"] = json!(format!(" 2\n{}", keyframe(&race)));
    }
    let agents =
        json!([{ "index": 1, "arenaboss": { "nickname": "Boss" } }, { "index": 0, "codingamer": { "pseudo": "a:b" } }]);
    let ranks = race.outcome().map(|outcome| outcome.ranks);
    json!({ "frames": frames, "gameId": 7, "agents": agents, "ranks": ranks, "refereeInput": "seed=-5\n" })
}

/// Everyone heads for the start line, and so collides there.
fn scrum(league: League, power: &str) -> Value {
    record(league, 8, |_, _| Reply::Answer(format!("2000 2000 {power}\n").repeat(league.team_size())))
}

fn open(file: &Value) -> Recording {
    Recording::read(&file.to_string()).unwrap().unwrap()
}

#[test]
fn a_real_replay_agrees_with_the_referee() {
    let Some(folder) = crate::recorded::folder() else { return };
    let text = std::fs::read_to_string(folder.join("real/codingame-replay.json")).unwrap();
    let Recording { game, origin, disagreement } = Recording::read(&text).unwrap().unwrap();
    assert_eq!(disagreement, None);
    assert_eq!(origin, "CodinGame game 886496962, under Legend rules. Our referee agrees with every turn.");
    assert_eq!((game.turns(), &game.outcome().unwrap().errors), (2, &vec![0, 1]));
}

#[test]
fn a_whole_game_opens_bare_or_wrapped_and_saves_as_ours() {
    let mut played = Match::new(Setup { map: Some(json!(TRACK)), ..Setup::new("racing", ["rookie"; 2], 1) }).unwrap();
    let outcome = played.play_out().unwrap().clone();
    let turns = &played.replay().turns;
    let bare = record(League::Legend, turns.len(), |turn, seat| turns[turn].moves[seat].clone().unwrap().reply);
    for file in [json!({ "gameResult": bare }), json!({ "success": { "gameResult": bare } }), bare] {
        let Recording { game, disagreement, .. } = open(&file);
        assert_eq!((disagreement, game.outcome()), (None, Some(&outcome)));
        assert_eq!((game.seat_name(0, 0), game.seat_name(0, 1)), (Some("a:b"), Some("Boss")));
        assert_eq!(game.replay().setup.seed.0, -5);
        assert_eq!(game.replay().turns[3].moves[1].as_ref().unwrap().log, "<b>3</b>");
        assert_eq!(Recording::read(&game.replay().to_json()).unwrap().unwrap().game.replay(), game.replay());
    }
}

#[test]
fn the_league_is_the_lowest_that_fits() {
    for (league, power, told) in [
        (League::Wood, "100", "Wood rules."),
        (League::Bronze, "100", "Bronze rules (Silver would fit too)."),
        (League::Silver, "SHIELD", "Silver rules."),
        (League::Gold, "BOOST", "Gold rules."),
        (League::Legend, "100", "Gold rules (Legend would fit too)."),
        (League::Legend, "101", "Legend rules."),
    ] {
        let Recording { origin, disagreement, .. } = open(&scrum(league, power));
        assert!(origin.contains(told) && origin.contains("stops, after turn 8"), "{origin}");
        assert_eq!(disagreement, None);
    }
}

#[test]
fn a_missing_or_partial_answer_is_a_timeout() {
    let reply = |turn, seat| match (turn, seat) {
        (2, 0) => Reply::Failure(Failure::Timeout),
        _ => Reply::Answer("0 0 200\n0 0 200\n".into()),
    };
    let mut file = record(League::Legend, 3, reply);
    for (stdout, log) in [(json!(null), "<b>2</b>"), (json!("0 0 9\n"), "<b>2</b>\n[answered only: 0 0 9]\n")] {
        file["frames"][5]["stdout"] = stdout;
        let Recording { game, disagreement, .. } = open(&file);
        assert_eq!((disagreement, game.outcome().unwrap().reasons[0].as_str()), (None, "did not answer in time"));
        assert_eq!(game.replay().turns[2].moves[0].as_ref().unwrap().log, log);
    }
    file["ranks"] = json!([0, 1]);
    assert!(open(&file).disagreement.unwrap().contains("the ranks (0 wins) are [0, 1] on CodinGame and [1, 0] here"));
}

#[test]
fn the_first_disagreement_is_named_and_the_replay_still_opens() {
    for (line, word, told) in [
        (5, 0, "for seat 2's pod 1, the position is (2, "),
        (3, 2, "for seat 1's pod 2, the velocity is (2, "),
        (1, 8, "the heading is 2 radians on CodinGame"),
        (7, 10, "the next checkpoint is 2 on CodinGame and 1 here"),
        (9, 1, "seat 2's clock is 2 on CodinGame and 97 here"),
    ] {
        let mut file = scrum(League::Legend, "200");
        for frame in [6, 10] {
            let view = file["frames"][frame]["view"].as_str().unwrap();
            let mut lines: Vec<Vec<&str>> = view.lines().map(|line| line.split(' ').collect()).collect();
            lines[line][word] = if line == 9 { "2:2" } else { "2" };
            file["frames"][frame]["view"] = json!(lines.iter().map(|line| line.join(" ") + "\n").collect::<String>());
        }
        let Recording { game, disagreement, .. } = open(&file);
        let disagreement = disagreement.unwrap();
        assert!(disagreement.contains("on turn 3: ") && disagreement.contains(told), "{disagreement}");
        assert_eq!(game.turns(), 8);
    }
}

#[test]
fn seat_numbers_may_be_rewritten_by_a_tool() {
    let text = scrum(League::Legend, "200").to_string();
    let text = text.replace("\"agentId\":0", "\"agentId\":0.0").replace("\"agentId\":1", "\"agentId\":\"1\"");
    assert_eq!(Recording::read(&text).unwrap().unwrap().game.turns(), 8);
}

#[test]
fn damaged_replays_and_other_games_are_refused() {
    let text = scrum(League::Legend, "200").to_string();
    let refusal = |text: &str| Opened::read(text, games::find("racing").unwrap()).err().unwrap().to_string();
    assert!(refusal(&text[..text.len() / 2]).contains("the CodinGame replay is cut short"));
    assert!(refusal(&text.replace("CodersStrikeBack", "Chess")).contains("not that of Pod racing"));
    assert!(refusal(&text.replacen("\"agentId\":1", "\"agentId\":0", 1)).contains("turn 1: seat 2 has no frame"));
    assert!(refusal(&text.replace(TRACK, "1 2 3")).contains("the first frame"));
}

proptest! {
    #[test]
    fn any_value_in_any_frame_gives_a_game_or_a_refusal(
        frame in 0..17_usize,
        key in prop::sample::select(vec!["view", "stdout", "keyframe", "agentId"]),
        value in prop::sample::select(vec![json!(null), json!(-1), json!(1), json!(true), json!("\n\"\nNaN"), json!([])]),
    ) {
        let mut file = scrum(League::Legend, "200");
        file["frames"][frame][key] = value;
        if let Ok(Some(Recording { game, .. })) = Recording::read(&file.to_string()) {
            prop_assert_eq!(Match::from_replay(game.replay()).unwrap().turns(), game.turns());
        }
    }
}
