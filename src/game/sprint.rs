//! A game between built-in bots that is played only for its result, so it keeps no past and writes little text.

use super::{BotSpec, Game, Outcome, Player, Referee, Reply};

/// The result that a table reaches from the same start.
pub(super) fn sprint<G: Game>(
    mut state: G::State,
    options: &G::Options,
    bots: &[BotSpec<G>],
    players: &[&Player],
) -> Outcome {
    let start = |(seat, player): (usize, &&Player)| bots[player.bot].start(options, &state.opening(seat));
    let mut minds: Vec<_> = players.iter().enumerate().map(start).collect();
    let mut turn = 0;
    loop {
        if let Some(outcome) = state.outcome() {
            return outcome;
        }
        for (seat, (mind, player)) in minds.iter_mut().zip(players).enumerate() {
            let Some(observation) = state.observe(seat) else { continue };
            mind.observe(&observation);
            let answer = mind.decide(player, turn, None);
            if state.accept(seat, &answer) {
                mind.played(&answer);
                continue;
            }
            let text = answer.to_string();
            G::read_answer(options, &text).iter().for_each(|answer| mind.played(answer));
            state.submit(seat, &Reply::Answer(text));
        }
        state.advance();
        turn += 1;
    }
}
