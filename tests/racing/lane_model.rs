//! The fast model against the referee.

use crate::recorded;
use pitlane::game::{Game, Referee, Reply};
use pitlane::games::racing::bots::Habits;
use pitlane::games::racing::lanes::{Push, Root, Waypoint, command_for, paths};
use pitlane::games::racing::{Answer, League, Options, Race, Racing, Roles, World};
use pitlane::math::Random;
use pitlane::math::lanes::{BATCH, Level};
use pitlane::search::Gene;

fn random_gene(random: &mut Random, league: League) -> Gene {
    let action = [0, 0, 0, 0, 0, 0, u8::from(league.has_shields()), 2][random.below(8)];
    Gene::new([0; 2].map(|_| random.between(0, Gene::DIAL_MAX.into()) as u8), action)
}

fn random_plans(random: &mut Random, world: &World, turns: usize) -> Vec<Vec<Gene>> {
    (0..BATCH)
        .map(|_| (0..turns * world.league.team_size()).map(|_| random_gene(random, world.league)).collect())
        .collect()
}

/// The world once each team has been steered by one turn of a plan.
fn steered(start: &World, plans: [&[Gene]; 2]) -> World {
    let mut commands = [None; 4];
    for (team, plan) in plans.into_iter().enumerate() {
        for (pod, gene) in Roles::of(start, team).pods().zip(plan) {
            commands[pod] = Some(command_for(start, pod, *gene));
        }
    }
    let mut world = start.clone();
    world.steer(&commands);
    world
}

#[derive(Debug, Default)]
struct Tally {
    cases: usize,
    agreeing: usize,
}

impl Tally {
    fn assert_at_least_99_percent_of(&self, fewest_cases: usize, what: &str) {
        println!("{what}: {} of {} agree", self.agreeing, self.cases);
        assert!(self.cases >= fewest_cases && self.agreeing * 100 >= self.cases * 99, "{what}: {self:?}");
    }
}

/// Plays one turn of random moves from each position on both models. Tallies all cases, then those with a bounce.
fn compare(positions: &[World]) -> [Tally; 2] {
    let mut random = Random::new(1);
    let mut tallies = <[Tally; 2]>::default();
    for start in positions {
        let (plans, reply) = (random_plans(&mut random, start, 1), &random_plans(&mut random, start, 1)[0]);
        let pushed = steered(start, [&plans[0], reply]);
        let root =
            Root::new(start, 0, &[std::array::from_fn(|pod| pushed.pods().get(pod).map_or(Push::COAST, Push::of))]);
        for (plan, path) in plans.iter().zip(paths(&root, &plans, Level::best())) {
            let (mut exact, mut bounced) = (steered(start, [plan, reply]), false);
            exact.travel(|_, _| bounced = true);
            let agrees = |(pod, Waypoint { body, gained }): (Option<usize>, Waypoint)| {
                pod.is_none_or(|pod| {
                    let (before, after) = (&start.pods()[pod], &exact.pods()[pod]);
                    let error =
                        body.position.distance(after.body.position).max(body.velocity.distance(after.body.velocity));
                    error <= 2.0 && gained == after.passed - before.passed
                })
            };
            let agreeing = root.places.into_iter().zip(path[0]).all(agrees);
            for tally in &mut tallies[..=usize::from(bounced)] {
                tally.cases += 1;
                tally.agreeing += usize::from(agreeing);
            }
        }
    }
    tallies
}

/// Every position of some races between rookies, which ram each other a lot.
fn own_positions(league: League) -> Vec<World> {
    let options = Options { league, ..Options::default() };
    let mut positions = Vec::new();
    for seed in 0..12 {
        let mut race = Race::new(&options, &Racing::generate_map(seed % 2, &options, 2, seed as i64));
        while race.outcome().is_none() {
            let world = race.world().clone();
            for seat in 0..2 {
                let answer = Answer(world.team(seat).map(|pod| Habits::default().command(&world, seat, pod)).collect());
                race.submit(seat, &Reply::Answer(answer.to_string()));
            }
            race.advance();
            positions.push(world);
        }
    }
    positions
}

#[test]
fn it_stays_within_two_units_from_positions_of_real_games() {
    let Some(traces) = recorded::traces() else { return };
    let mut positions = Vec::new();
    for trace in traces.into_iter().filter(|trace| trace.name.starts_with("real")) {
        let mut race = trace.start;
        for turn in trace.turns {
            positions.push(race.world().clone());
            turn.play(&mut race);
        }
    }
    let [all, bounces] = compare(&positions);
    all.assert_at_least_99_percent_of(30_000, "real games");
    bounces.assert_at_least_99_percent_of(5000, "their bounces");
}

#[test]
fn it_stays_within_two_units_in_every_league() {
    for league in [League::Wood, League::Bronze, League::Silver, League::Gold, League::Legend] {
        let [all, bounces] = compare(&own_positions(league));
        all.assert_at_least_99_percent_of(10_000, &format!("{league:?}"));
        bounces.assert_at_least_99_percent_of(if league.has_collisions() { 100 } else { 0 }, "its bounces");
    }
}

#[test]
fn a_plan_takes_the_same_finite_path_at_every_width_and_beside_any_neighbours() {
    let mut random = Random::new(2);
    for start in own_positions(League::Legend).iter().step_by(5) {
        let (root, plans) = (Root::new(start, 1, &[[Push::COAST; 4]; 8]), random_plans(&mut random, start, 8));
        let together = paths(&root, &plans, Level::best());
        assert!(together.iter().flatten().flatten().all(|pod| pod.body.position.length().is_finite()));
        for level in Level::all() {
            assert_eq!(paths(&root, &plans, level), together, "{}", level.name());
            assert_eq!(paths(&root, &plans[3..4], level), together[3..4], "{}", level.name());
        }
    }
}
