//! The picture of a game, and the numbers shown beside it.

mod cast;
mod effects;
mod film;
mod moment;
mod notes;
mod pitch;

pub(super) use film::Film;

use super::rules::{FIELD, WIZARDS, scorer};
use super::{Bout, Collision, Kind, Spell};
use crate::game::scene::Scene;
use crate::game::{Event, EventKind, Marker, Pace, Standing, View};
use moment::Moment;

const GOAL: EventKind = EventKind { label: "Goal", marker: Marker::Progress };
const HIT: EventKind = EventKind { label: "Bludger hit", marker: Marker::Impact };

impl View for Bout {
    const LEAD_UNIT: &'static str = "goals";

    fn draw(history: &[Self], fraction: f64) -> Scene {
        let moment = Moment::new(history, fraction);
        let pieces = moment.world().ids().map(|id| moment.position(id)).collect();
        let mut scene = Scene { size: FIELD, pieces, ..Scene::default() };
        for draw in [pitch::draw, cast::draw, effects::draw, notes::draw] {
            draw(&mut scene, &moment);
        }
        scene
    }

    fn standings(history: &[Self]) -> Vec<Standing> {
        let bout = &history[history.len() - 1];
        let standing = |seat: usize| {
            let (score, needed) = (bout.score(seat), bout.world.goals_to_win());
            let magic = format!(" · {} magic", bout.world.magic[seat]);
            let magic = if bout.world.options.spells { &magic } else { "" };
            let text = if score < 0 { "out".into() } else { format!("{score}/{needed} goals{magic}") };
            Standing { rank: bout.rank(seat), text }
        };
        (0..2).map(standing).collect()
    }

    fn pace(history: &[Self], seat: usize, since_turn: usize) -> Option<Pace> {
        let (first, last) = (&history.get(since_turn)?.world, history.last()?);
        let (turns, goals) = (last.world.turn - first.turn, last.world.scores[seat] - first.scores[seat]);
        let value = turns as f64 / f64::from(goals);
        (goals > 0).then_some(Pace { label: "Time a goal", value, unit: "turns", estimated: !last.is_over() })
    }

    fn events(history: &[Self]) -> Vec<Event> {
        let Self { film, world, .. } = &history[history.len() - 1];
        let casts = world.fresh_spells().map(|(wizard, spell, _)| {
            let marker = if spell < Spell::Accio { Marker::Defence } else { Marker::Burst };
            Event { time: film.start, seat: Some(wizard / 2), kind: EventKind { label: spell.name(), marker } }
        });
        let collisions = film.collisions().filter_map(|(time, collision, places)| match collision {
            Collision::Goal(snaffle) => Some(Event { time, seat: Some(scorer(places[snaffle].x)), kind: GOAL }),
            Collision::Bodies(one, other) if world.kind(one) == Kind::Bludger && other < WIZARDS => {
                Some(Event { time, seat: Some(other / 2), kind: HIT })
            }
            _ => None,
        });
        casts.chain(collisions).collect()
    }

    /// Goals, and for each snaffle in play up to half a goal by how far it is up the field.
    fn lead(history: &[Self]) -> f64 {
        let world = &history[history.len() - 1].world;
        let ground: f64 = world.in_play().map(|snaffle| world.position(snaffle).x / FIELD.x - 0.5).sum();
        f64::from(world.scores[0]) - f64::from(world.scores[1]) + ground
    }
}
