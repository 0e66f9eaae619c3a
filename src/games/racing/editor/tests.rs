use super::super::rules::{FIELD, MAX_CHECKPOINTS};
use super::*;
use std::f64::consts::TAU;

const SLOP: f64 = 100.0;

fn points(coordinates: &[[i32; 2]]) -> Vec<Vec2> {
    coordinates.iter().map(|point| Vec2::from(*point)).collect()
}

fn editor_of(checkpoints: Vec<Vec2>) -> Editor {
    Editor::resume(TrackDraft { laps: 3.0, checkpoints }).unwrap()
}

fn triangle() -> Editor {
    editor_of(points(&[[2000, 2000], [9000, 2000], [5000, 7000]]))
}

fn gesture(editor: &mut Editor, path: &[Vec2]) -> Result<bool> {
    editor.press(path[0], SLOP);
    path.iter().for_each(|point| editor.drag(*point));
    editor.release()
}

fn circles(count: usize) -> Vec<Vec2> {
    (0..=100 * count).map(|step| FIELD / 2.0 + Vec2::from_angle(step as f64 * TAU / 100.0) * 3500.0).collect()
}

#[test]
fn a_shaky_click_adds_a_checkpoint_and_a_click_on_one_selects_it() {
    let mut editor = triangle();
    assert_eq!(gesture(&mut editor, &points(&[[12000, 5000], [12040, 5030]])), Ok(false));
    assert_eq!(editor.checkpoints()[3], Vec2::new(12000.0, 5000.0));
    gesture(&mut editor, &points(&[[9650, 2000]])).unwrap();
    assert_eq!((editor.selected(), editor.checkpoints().len()), (Some(1), 4));
}

#[test]
fn the_nearest_of_overlapping_checkpoints_is_hit() {
    let editor = editor_of(points(&[[2000, 2000], [2500, 2000]]));
    let hits = [2200, 2300, 3300].map(|x| editor.checkpoint_at([x, 2000].into(), SLOP));
    assert_eq!(hits, [Some(0), Some(1), None]);
}

#[test]
fn a_checkpoint_moves_with_the_pointer_and_stays_on_the_field() {
    let mut editor = triangle();
    gesture(&mut editor, &points(&[[2300, 2000], [3300, 2500]])).unwrap();
    gesture(&mut editor, &points(&[[9000, 2000], [20000, -500]])).unwrap();
    assert_eq!(editor.checkpoints(), points(&[[3000, 2500], [16000, 0], [5000, 7000]]));
}

#[test]
fn too_few_checkpoints_cannot_race_and_undo_brings_them_back() {
    let mut editor = triangle();
    for point in [[2000, 2000], [9000, 2000]] {
        gesture(&mut editor, &points(&[point])).unwrap();
        editor.delete_selected();
    }
    assert_eq!(editor.track().unwrap_err().to_string(), "a track needs 2 to 64 checkpoints, not 1");
    editor.undo();
    editor.undo();
    assert_eq!((editor.checkpoints(), editor.can_undo()), (triangle().checkpoints(), false));
}

#[test]
fn a_full_track_refuses_another_checkpoint() {
    let mut editor = editor_of(vec![Vec2::ZERO; MAX_CHECKPOINTS]);
    assert!(gesture(&mut editor, &[FIELD]).unwrap_err().to_string().contains("at most 64"));
    assert_eq!(editor.checkpoints().len(), MAX_CHECKPOINTS);
}

#[test]
fn a_drawn_rectangle_gets_a_checkpoint_in_each_corner() {
    let corners = points(&[[2000, 2000], [14000, 2000], [14000, 7000], [2000, 7000], [2000, 2000]]);
    let sides = corners.windows(2).flat_map(|side| (0..=20).map(|step| side[0].lerp(side[1], step as f64 / 20.0)));
    let mut editor = Editor::default();
    assert_eq!(gesture(&mut editor, &sides.collect::<Vec<_>>()), Ok(true));
    assert_eq!(editor.checkpoints(), corners[..4]);
}

#[test]
fn checkpoints_form_during_a_stroke_and_stay_put() {
    let (mut editor, circle) = (Editor::default(), circles(1));
    editor.press(circle[0], SLOP);
    circle[..60].iter().for_each(|point| editor.drag(*point));
    let early = editor.checkpoints();
    assert!(early.len() >= 4);
    assert_eq!(early.last(), Some(&circle[59].round()));
    circle[60..].iter().for_each(|point| editor.drag(*point));
    editor.release().unwrap();
    let track = editor.track().unwrap();
    assert!(track.checkpoints().starts_with(&early[..early.len() - 1]));
    assert!((6..=10).contains(&track.checkpoints().len()));
}

#[test]
fn a_bad_or_cancelled_stroke_keeps_the_track() {
    let mut editor = triangle();
    for (path, advice) in [(points(&[[12000, 8000], [12500, 8000]]), "bigger"), (circles(12), "simpler")] {
        let message = gesture(&mut editor, &path).unwrap_err().to_string();
        assert!(message.contains("3 to 64") && message.contains(advice), "{message}");
    }
    editor.press(FIELD, SLOP);
    editor.drag(Vec2::ZERO);
    editor.cancel();
    assert_eq!(editor.checkpoints(), triangle().checkpoints());
}

#[test]
fn a_click_on_a_leg_inserts_there() {
    let mut editor = triangle();
    gesture(&mut editor, &points(&[[5000, 2100]])).unwrap();
    assert_eq!(editor.checkpoints(), points(&[[2000, 2000], [5000, 2100], [9000, 2000], [5000, 7000]]));
    editor.insert_after_selected().unwrap();
    assert_eq!((editor.selected(), editor.checkpoints()[2]), (Some(2), Vec2::new(7000.0, 2050.0)));
}

#[test]
fn reversing_keeps_the_start_and_reordering_keeps_the_selection() {
    let mut editor = triangle();
    editor.reverse();
    assert_eq!(editor.checkpoints(), points(&[[2000, 2000], [5000, 7000], [9000, 2000]]));
    editor.select(1);
    editor.reorder_selected(-1);
    assert_eq!((editor.selected(), editor.checkpoints()[0]), (Some(0), Vec2::new(5000.0, 7000.0)));
}

#[test]
fn a_run_of_nudges_is_one_change_and_a_new_change_ends_redo() {
    let mut editor = triangle();
    editor.select(0);
    (0..5).for_each(|_| editor.nudge_selected(Vec2::new(-500.0, 100.0)));
    editor.undo();
    assert_eq!((editor.checkpoints(), editor.can_undo()), (triangle().checkpoints(), false));
    editor.redo();
    assert_eq!(editor.checkpoints()[0], Vec2::new(0.0, 2500.0));
    editor.undo();
    editor.set_laps(5.0).unwrap();
    assert_eq!((editor.track().unwrap().laps(), editor.can_redo()), (5, false));
}

#[test]
fn typed_values_pass_the_track_check() {
    let mut editor = triangle();
    assert!(editor.set_laps(21.0).unwrap_err().to_string().contains("1 to 20"));
    assert!(editor.place(1, Vec2::new(16001.0, 0.0)).unwrap_err().to_string().contains("(16000, 9000)"));
    assert!(!editor.can_undo());
}
