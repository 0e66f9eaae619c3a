//! Turning, thrust, bounces and checkpoints.

use super::{STRAIGHT, track};
use pitlane::games::racing::Power::{Boost, Shield, Thrust};
use pitlane::games::racing::{Command, Contact, League, Power, World};
use pitlane::physics::Body;

/// Places the first pods, each as `[x, y, vx, vy]`, and parks the others far away.
fn placed(league: League, pods: &[[i32; 4]]) -> World {
    let mut world = World::new(track(3, &STRAIGHT), league);
    for (index, pod) in world.pods_mut().iter_mut().enumerate() {
        let [x, y, vx, vy] = pods.get(index).copied().unwrap_or([10_000 * index as i32, -90_000, 0, 0]);
        pod.body = Body { position: [x, y].into(), velocity: [vx, vy].into() };
    }
    world
}

fn legend(pods: &[[i32; 4]]) -> World {
    placed(League::Legend, pods)
}

/// Plays a turn in which the first pods have orders and the others coast.
fn turn(world: &mut World, orders: &[([i32; 2], Power)]) -> Vec<Contact> {
    let command = |pod: usize| orders.get(pod).map(|&(target, power)| Command { target: target.into(), power });
    world.steer(&std::array::from_fn(command));
    let mut contacts = Vec::new();
    world.travel(|contact, _| contacts.push(contact));
    contacts
}

fn motion(world: &World, pod: usize) -> [i32; 4] {
    let Body { position, velocity } = world.pods()[pod].body;
    [position.x, position.y, velocity.x, velocity.y].map(|value| value as i32)
}

fn degrees(world: &World) -> Option<i32> {
    world.pods()[0].heading.map(|heading| heading.to_degrees().round() as i32)
}

/// The thrust that a pod gets for each order in turn.
fn thrusts<const N: usize>(league: League, powers: [Power; N]) -> [i32; N] {
    let mut world = placed(league, &[[0; 4]]);
    powers.map(|power| {
        let [x, _, vx, _] = motion(&world, 0);
        turn(&mut world, &[(EAST, power)]);
        motion(&world, 0)[0] - x - vx
    })
}

const EAST: [i32; 2] = [1_000_000, 0];

#[test]
fn the_first_rotation_is_free_and_later_ones_are_18_degrees() {
    let mut world = legend(&[[0; 4]]);
    let targets = [[0, 1000], [1000, 0], [1000, 0], [1000, 1000], [-1000, 0]];
    let headings = targets.map(|target| {
        turn(&mut world, &[(target, Thrust(0))]);
        degrees(&world).unwrap()
    });
    assert_eq!(headings, [90, 72, 54, 45, 63]);
}

#[test]
fn aiming_at_its_own_position_skips_rotation_and_thrust_but_spends_the_boost() {
    let mut world = legend(&[[0; 4]]);
    turn(&mut world, &[([0, 0], Boost)]);
    assert_eq!((motion(&world, 0), degrees(&world)), ([0; 4], None));
    turn(&mut world, &[([0, -1000], Boost)]);
    assert_eq!((motion(&world, 0), degrees(&world)), ([0, -200, 0, -170], Some(-90)));
}

#[test]
fn friction_truncates_toward_zero() {
    let mut world = legend(&[[0, 0, 101, -101]]);
    turn(&mut world, &[]);
    assert_eq!(motion(&world, 0), [101, -101, 85, -85]);
}

#[test]
fn positions_round_halves_up() {
    let mut world = legend(&[[0; 4]]);
    world.pods_mut()[0].body.velocity = pitlane::math::Vec2::new(-2.5, 2.5);
    turn(&mut world, &[]);
    assert_eq!(motion(&world, 0)[..2], [-2, 3]);
}

#[test]
fn a_spent_boost_gives_the_leagues_full_thrust() {
    assert_eq!(thrusts(League::Legend, [Boost, Boost]), [650, 200]);
    assert_eq!(thrusts(League::Wood, [Boost, Boost]), [650, 100]);
}

#[test]
fn each_pod_has_its_own_boost() {
    let mut world = legend(&[[0; 4], [5000, 0, 0, 0]]);
    turn(&mut world, &[(EAST, Boost), (EAST, Boost)]);
    assert_eq!([motion(&world, 0)[0], motion(&world, 1)[0]], [650, 5650]);
}

#[test]
fn a_shield_stops_the_engine_for_four_turns_from_its_last_use() {
    let go = Thrust(50);
    assert_eq!(thrusts(League::Silver, [Shield, go, go, go, go]), [0, 0, 0, 0, 50]);
    assert_eq!(thrusts(League::Silver, [Shield, go, Shield, go, go, go, go]), [0, 0, 0, 0, 0, 0, 50]);
    assert_eq!(thrusts(League::Silver, [Shield, Boost, go, go, Boost]), [0, 0, 0, 0, 100]);
}

#[test]
fn a_shielding_pod_still_rotates() {
    let mut world = legend(&[[0; 4]]);
    turn(&mut world, &[(EAST, Thrust(0))]);
    turn(&mut world, &[([0, 1000], Shield)]);
    assert_eq!(degrees(&world), Some(18));
}

#[test]
fn a_shield_makes_a_pod_heavy_for_one_turn_only() {
    let speeds_after_a_hit = |powers: [Power; 2]| {
        let mut world = legend(&[[0; 4], [-1700, 0, 600, 0]]);
        assert_eq!(powers.map(|power| turn(&mut world, &[(EAST, power)]).len()), [0, 1]);
        [motion(&world, 0)[2], motion(&world, 1)[2]]
    };
    assert_eq!(speeds_after_a_hit([Thrust(0), Shield]), [78, -354]);
    assert_eq!(speeds_after_a_hit([Shield, Thrust(0)]), [433, 0]);
}

/// Measured by a player: <https://forum.codingame.com/t/coders-strike-back/1317?page=3>.
#[test]
fn a_gentle_bounce_gets_the_minimum_impulse() {
    let mut world = legend(&[[0; 4], [1000, 0, 0, 0]]);
    turn(&mut world, &[(EAST, Thrust(100))]);
    turn(&mut world, &[(EAST, Thrust(100))]);
    assert_eq!([motion(&world, 0), motion(&world, 1)], [[187, 0, -23, 0], [1098, 0, 180, 0]]);
}

#[test]
fn pods_pass_through_each_other_in_wood_only() {
    let contacts = |league| turn(&mut placed(league, &[[0, 0, 900, 0], [1000, 0, -900, 0]]), &[]).len();
    assert_eq!([League::Wood, League::Bronze].map(contacts), [0, 1]);
}

#[test]
fn overlapping_pods_bounce_at_once_whether_they_approach_or_recede() {
    for (speed, impulse) in [(100, 170.0), (-100, 70.0)] {
        let mut world = legend(&[[0, 0, speed, 0], [799, 0, 0, 0]]);
        assert_eq!(turn(&mut world, &[]), [Contact { time: 0.0, pods: [1, 0], impulse }]);
        assert!(motion(&world, 1)[0] - motion(&world, 0)[0] > 800);
    }
}

#[test]
fn a_contact_at_the_very_end_of_the_turn_counts() {
    let mut world = legend(&[[0, 0, 400, 0], [1200, 0, 0, 0]]);
    assert_eq!(turn(&mut world, &[]), [Contact { time: 1.0, pods: [1, 0], impulse: 400.0 }]);
}

#[test]
fn of_simultaneous_contacts_the_lowest_pair_goes_first() {
    let mut world = legend(&[[-1000, 0, 400, 0], [0; 4], [1000, 0, -400, 0]]);
    assert_eq!(turn(&mut world, &[])[0].pods, [1, 0]);
}

#[test]
fn pods_with_equal_velocities_never_meet() {
    assert_eq!(turn(&mut legend(&[[0, 0, 300, 7], [801, 0, 300, 7]]), &[]), []);
}

#[test]
fn piled_up_pods_come_apart() {
    let three_touching = [[0; 4], [799, 0, 0, 0], [400, 690, 0, 0]].as_slice();
    let on_one_point = [[0; 4]; 4].as_slice();
    let pinched = [[-800, 0, 600, 0], [800, 0, -600, 0], [0; 4]].as_slice();
    for pods in [three_touching, on_one_point, pinched] {
        let mut world = legend(pods);
        assert!(!turn(&mut world, &[(EAST, Shield), (EAST, Shield)]).is_empty());
        turn(&mut world, &[]);
        for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let gap = world.pods()[a].body.position.distance(world.pods()[b].body.position);
            assert!(gap >= 799.0, "{pods:?}: pods {a} and {b} are {gap} apart");
        }
    }
}

/// Whether the first pod passes the checkpoint at (15000, 4500) on this turn.
fn passes(pods: &[[i32; 4]]) -> bool {
    let mut world = legend(pods);
    turn(&mut world, &[]);
    world.pods()[0].passed == 1
}

#[test]
fn the_centre_must_come_closer_than_600() {
    assert!(passes(&[[14000, 5099, 2000, 1]]), "flying through at 599.5");
    assert!(!passes(&[[14000, 5100, 2000, 0]]), "flying by at 600");
    assert!(passes(&[[14000, 4500, 401, 0]]), "stopping at 599");
    assert!(!passes(&[[14000, 4500, 400, 0]]), "stopping at 600");
    assert!(passes(&[[15100, 4500, 0, 0]]), "resting inside");
}

#[test]
fn a_checkpoint_reached_just_before_a_bounce_counts() {
    let mut world = legend(&[[14200, 4500, 600, 0], [15900, 4500, -1200, 0]]);
    turn(&mut world, &[]);
    assert_eq!((motion(&world, 0)[0], world.pods()[0].passed), (13900, 1));
}

#[test]
fn the_line_to_the_rounded_position_counts_and_not_the_true_path() {
    let mut world = legend(&[[14000, 4500, 0, 0]]);
    world.pods_mut()[0].body.velocity.x = 400.4;
    turn(&mut world, &[]);
    assert_eq!(world.pods()[0].passed, 0);
}
