//! A racing bot of one's own, which tries a few commands on the exact physics and plays the one that gets furthest.
//!
//! `cargo run --release --example bot` races it against the rookie. With `-- --serve` it speaks CodinGame's protocol
//! on stdin and stdout instead, so that the command can play it as a `cmd:` seat.

use pitlane::Result;
use pitlane::arena::{Match, OwnBot, Setup};
use pitlane::game::{Bot, Effort, Input};
use pitlane::games::racing::bots::Tracker;
use pitlane::games::racing::{Answer, Command, Observation, Opening, Options, Power, Racing, World};

/// How many turns each way of driving is tried for.
const HORIZON: usize = 8;
const RACES: i64 = 20;

/// A way of driving: aim against so many turns of drift, at this thrust.
#[derive(Clone, Copy)]
struct Style {
    drift: f64,
    thrust: u8,
}

impl Style {
    fn command(self, world: &World, pod: usize) -> Command {
        let pod = &world.pods()[pod];
        let target = world.track.next(pod.passed) - pod.body.velocity * self.drift;
        Command { target: target.round(), power: Power::Thrust(self.thrust) }
    }

    /// How far the pod gets if it drives this way, while the others coast.
    fn progress(self, world: &World, pod: usize) -> (usize, f64) {
        let mut world = world.clone();
        for _ in 0..HORIZON {
            let mut commands = [None; 4];
            commands[pod] = Some(self.command(&world, pod));
            world.steer(&commands);
            world.travel(|_, _| {});
        }
        world.pods()[pod].standing(&world.track)
    }
}

/// The tracker works out what the protocol leaves unsaid, such as laps, shields and exact headings.
#[derive(Clone)]
struct Lookahead(Tracker);

impl Bot<Racing> for Lookahead {
    type Params = ();

    fn new(options: &Options, opening: &Opening) -> Self {
        Self(Tracker::new(options, opening))
    }

    fn observe(&mut self, observation: &Observation) {
        self.0.observe(observation);
    }

    fn decide(&mut self, _: &(), _: Effort) -> Answer {
        let world = self.0.world();
        let full = world.league.max_thrust();
        let styles = [0.0, 2.0, 4.0, 6.0].map(|drift| [full / 2, full].map(|thrust| Style { drift, thrust }));
        let best = |pod: usize| {
            let tried = styles.as_flattened().iter().map(|style| (style.progress(world, pod), style));
            let (_, style) = tried.reduce(|best, other| if other.0 > best.0 { other } else { best }).expect("styles");
            style.command(world, pod)
        };
        Answer(world.team(0).map(best).collect())
    }

    fn played(&mut self, answer: &Answer) {
        self.0.played(answer);
    }
}

fn new_bot() -> OwnBot<Racing, Lookahead> {
    OwnBot::new(Options::default(), (), 0)
}

fn beats_the_rookie(seed: i64) -> Result<bool> {
    let mut bot = new_bot();
    let mut race = Match::new(Setup::new("racing", ["guest:Lookahead", "rookie"], seed))?;
    let outcome = race.play_out_with(|_, input| bot.answer(&mut Input::new(&mut input.as_bytes())))?;
    Ok(outcome.ranks == [0, 1])
}

fn count_wins() -> Result<usize> {
    (1..=RACES).map(|seed| beats_the_rookie(seed).map(usize::from)).sum()
}

fn serve() -> Result<()> {
    let (mut bot, mut stdin) = (new_bot(), std::io::stdin().lock());
    let mut input = Input::new(&mut stdin);
    while !input.has_ended()? {
        print!("{}", bot.answer(&mut input)?);
    }
    Ok(())
}

fn main() -> Result<()> {
    if std::env::args().any(|argument| argument == "--serve") {
        return serve();
    }
    println!("Lookahead won {} of {RACES} races against the rookie.", count_wins()?);
    Ok(())
}

#[test]
fn it_wins_races() {
    assert!(count_wins().unwrap() >= 5);
}
