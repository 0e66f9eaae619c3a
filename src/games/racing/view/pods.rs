//! The pods: hulls, engines and shields.

use super::moment::Moment;
use crate::game::drawing::{Frame, arc};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::racing::rules::{POD_RADIUS, SHIELD_TURNS};
use crate::math::trig;

/// A seat's craft, in pod radii ahead and to the right. Shape tells seats apart where colour cannot.
struct Hull {
    wing_tip: [f64; 2],
    /// Where the flame starts.
    tail: f64,
}

const NOSE: f64 = 0.98;
const DART: Hull = Hull { wing_tip: [-0.66, 0.68], tail: -0.34 };
const DIAMOND: Hull = Hull { wing_tip: [-0.16, 0.64], tail: -0.78 };

/// How many turns the blaze of a boost takes to die down.
const BOOST_TURNS: f64 = 5.0;
/// The share of a turn in which a flame grows or shrinks to its new thrust.
const THROTTLE_TIME: f64 = 0.3;

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    let hull = |pod: usize| [&DART, &DIAMOND][moment.turn().seat_of(pod)];
    // One pass for each part, so that no pod's flame covers another's hull.
    moment.pods().for_each(|pod| draw_body(scene, moment, pod));
    moment.pods().for_each(|pod| draw_engine(scene, moment, pod, hull(pod)));
    moment.pods().for_each(|pod| draw_hull(scene, moment, pod, hull(pod)));
    moment.pods().for_each(|pod| draw_shield(scene, moment, pod));
}

/// The circle that collides.
fn draw_body(scene: &mut Scene, moment: &Moment, pod: usize) {
    let (centre, ink) = (moment.position(pod), moment.ink(pod));
    scene.add(Layer::Bases, ink, 0.45, Figure::Glow { centre, radius: 2.1 * POD_RADIUS });
    scene.add(Layer::Bases, Ink::Background, 0.72, Figure::Disc { centre, radius: POD_RADIUS });
    scene.add(Layer::Bases, ink, 0.7, Figure::ring(centre, POD_RADIUS - 10.0, 20.0));
    scene.add(Layer::Pieces, ink, 1.0, Figure::Pointer(centre));
}

fn draw_hull(scene: &mut Scene, moment: &Moment, pod: usize, &Hull { wing_tip: [ahead, aside], tail }: &Hull) {
    let frame = moment.frame(pod);
    let is_stalled = moment.turn().has_shielded(pod) || moment.turn().pod(pod)[0].engine_off > 0;
    let part = |corners: &[[f64; 2]]| Figure::Polygons(vec![frame.points(corners)]);
    let whole = part(&[[NOSE, 0.0], [ahead, aside], [tail, 0.0], [ahead, -aside]]);
    scene.add(Layer::Pieces, moment.ink(pod), if is_stalled { 0.6 } else { 1.0 }, whole);
    scene.add(Layer::Pieces, Ink::Background, 0.22, part(&[[NOSE, 0.0], [ahead, aside], [tail, 0.0]]));
    let cockpit = part(&[[0.5, 0.0], [0.08, 0.13], [-0.06, 0.0], [0.08, -0.13]]);
    scene.add(Layer::Pieces, Ink::Background, 0.85, cockpit);
    if is_stalled {
        scene.add(Layer::Pieces, Ink::Muted, 0.9, Figure::Disc { centre: frame.point(tail, 0.0), radius: 55.0 });
    }
}

fn draw_engine(scene: &mut Scene, moment: &Moment, pod: usize, hull: &Hull) {
    let frame = moment.frame(pod);
    let nozzle = Frame { origin: frame.point(hull.tail + 0.15, 0.0), ..frame };
    let flicker = 1.0 + 0.07 * trig::sin(moment.time() * 7.0 + pod as f64 * 2.0);

    let full = f64::from(moment.world().league.max_thrust());
    let [from, to] = moment.turn().pod(pod).map(|pod| (pod.thrust / full).min(1.0));
    let throttle = from + (to - from) * (moment.fraction / THROTTLE_TIME).min(1.0);
    if throttle > 0.0 {
        let (length, width) = ((0.5 + 1.5 * throttle) * flicker, 0.12 + 0.13 * throttle);
        let glow = Figure::Glow { centre: nozzle.point(-0.4 * length, 0.0), radius: 0.6 * length * POD_RADIUS };
        scene.add(Layer::Thrust, Ink::Flame, 0.35 * throttle, glow);
        scene.add(Layer::Thrust, Ink::Flame, 0.75, flame(nozzle, length, width));
        scene.add(Layer::Thrust, Ink::Flash, 0.95, flame(nozzle, 0.55 * length, 0.5 * width));
    }

    let Some(boost) = moment.turns.iter().find(|turn| turn.has_boosted(pod)) else { return };
    if let Some(phase) = moment.phase(boost.start(), BOOST_TURNS) {
        let (left, length) = (1.0 - phase * phase, 5.5 * (phase * 8.0).min(1.0) * (1.0 - 0.5 * phase) * flicker);
        let glow = Figure::Glow { centre: nozzle.point(-0.25 * length, 0.0), radius: 0.55 * length * POD_RADIUS };
        scene.add(Layer::Thrust, moment.ink(pod), 0.6 * left, glow);
        scene.add(Layer::Thrust, moment.ink(pod), 0.8 * left, flame(nozzle, length, 0.5));
        scene.add(Layer::Thrust, Ink::Flash, left, flame(nozzle, 0.75 * length, 0.24));
        let shock = Figure::ring(boost.position(pod, 0.0), POD_RADIUS * (1.0 + 2.5 * phase), 20.0 + 60.0 * left);
        scene.add(Layer::Trails, moment.ink(pod), 0.7 * (1.0 - phase), shock);
    }
}

/// A teardrop behind a nozzle.
fn flame(nozzle: Frame, length: f64, width: f64) -> Figure {
    const PROFILE: [[f64; 2]; 6] = [[0.0, 0.4], [0.12, 0.88], [0.26, 1.0], [0.45, 0.8], [0.7, 0.4], [1.0, 0.0]];
    let side = |sign: f64| PROFILE.map(|[back, out]| nozzle.point(-back * length, sign * out * width));
    Figure::Polygons(vec![side(1.0).into_iter().chain(side(-1.0).into_iter().rev()).collect()])
}

/// A bubble on the turn of the shield, fading on the next, and an arc that counts down to the engine's return.
fn draw_shield(scene: &mut Scene, moment: &Moment, pod: usize) {
    let Some(start) = moment.turns.iter().find(|turn| turn.has_shielded(pod)).map(|turn| turn.start()) else { return };
    let (centre, radius) = (moment.position(pod), 1.3 * POD_RADIUS);
    if let Some(phase) = moment.phase(start, 2.0) {
        let strength = (2.0 - 2.0 * phase).min(1.0);
        scene.add(Layer::Pieces, Ink::Shield, 0.25 * strength, Figure::Glow { centre, radius: 1.8 * radius });
        scene.add(Layer::Pieces, Ink::Shield, 0.08 * strength, Figure::Disc { centre, radius });
        scene.add(Layer::Pieces, Ink::Shield, 0.7 * strength, Figure::line(arc(centre, radius, -0.25, 1.0, 6), 20.0));
        scene.add(Layer::Pieces, Ink::Shield, strength, Figure::ring(centre, radius, 48.0));
    }
    if let Some(phase) = moment.phase(start, SHIELD_TURNS.into()) {
        scene.add(Layer::Pieces, Ink::Shield, 0.7, Figure::line(arc(centre, radius, -0.25, 1.0 - phase, 32), 28.0));
    }
}
