//! A game in numbers: standings, growth and events.

use crate::game::{Event, EventKind, Marker, Pace, Standing};
use crate::games::chips::{Entity, Incident, Round, ranking};

const MEAL: EventKind = EventKind { label: "Big droplet eaten", marker: Marker::Progress };
const CAPTURE: EventKind = EventKind { label: "Chip lost", marker: Marker::Impact };
const MERGER: EventKind = EventKind { label: "Chips merged", marker: Marker::Defence };
const PUSH: EventKind = EventKind { label: "Push", marker: Marker::Burst };

/// A meal is marked if its radius is this share of the eater's. What one push sheds is 0.27.
const BIG_MEAL: f64 = 0.35;
/// In fewer turns than this, one meal would decide a seat's pace.
const MIN_PACE_TURNS: usize = 10;

/// A seat's share of all that is on the table, in per cent.
fn share(round: &Round, seat: usize) -> f64 {
    let total: f64 = round.world().entities.iter().map(Entity::mass).sum();
    if total > 0.0 { 100.0 * round.world().mass(seat) / total } else { 0.0 }
}

pub(super) fn lead(round: &Round) -> f64 {
    share(round, 0) - round.seats().skip(1).map(|seat| share(round, seat)).fold(0.0, f64::max)
}

pub(super) fn standings(round: &Round) -> Vec<Standing> {
    let text = |seat: usize| match round.world().chips(seat).count() {
        0 => "out".into(),
        count => format!("{:.0}% of the mass · {count} chip{}", share(round, seat), if count == 1 { "" } else { "s" }),
    };
    ranking::ranks(&round.scores())
        .into_iter()
        .enumerate()
        .map(|(seat, rank)| Standing { rank, text: text(seat) })
        .collect()
}

/// A seat's mean share of the mass over some consecutive states.
pub(super) fn pace(window: &[Round], seat: usize) -> Option<Pace> {
    let value = window.iter().map(|round| share(round, seat)).sum::<f64>() / window.len() as f64;
    (window.len() > MIN_PACE_TURNS).then_some(Pace {
        label: "Mean share",
        value,
        unit: "% of the mass",
        estimated: false,
    })
}

pub(super) fn events(round: &Round) -> Vec<Event> {
    let event = |&(share, incident): &(f64, Incident)| {
        let (kind, whose) = match incident {
            Incident::Push([chip, _]) => (PUSH, chip),
            Incident::Meal([_, prey, _]) if prey.radius < 0.0 => return None,
            Incident::Meal([eater, prey, _]) if prey.owner == eater.owner => (MERGER, eater),
            Incident::Meal([_, lost @ Entity { owner: Some(_), .. }, _]) | Incident::Fall(lost) => (CAPTURE, lost),
            Incident::Meal([eater, prey, _]) if prey.radius >= BIG_MEAL * eater.radius => (MEAL, eater),
            _ => return None,
        };
        Some(Event { time: round.turn as f64 - 1.0 + share, seat: Some(whose.owner?), kind })
    };
    round.incidents.iter().filter_map(event).collect()
}
