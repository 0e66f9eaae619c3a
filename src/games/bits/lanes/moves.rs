//! What a gene means. Its two dials are the x and y of a direction, for a thrust or a throw at full strength.
//!
//! A wizard that casts has no use for a direction, so then the sum of the dials picks the target. A spell that the
//! rules or the team's magic do not allow is ignored, and the direction applies after all.

use crate::games::bits::rules::{MAX_POWER, MAX_THRUST, team};
use crate::games::bits::{Command, Spell, World};
use crate::math::Vec2;
use crate::search::Gene;

/// The action that casts Flipendo.
pub const FLIPENDO: u8 = 1;
/// The action that casts Accio or Petrificus. The sum of the dials picks which.
pub const ACCIO_OR_PETRIFICUS: u8 = 2;

/// The dial for 0.
pub(super) const MIDDLE: f64 = Gene::DIAL_MAX as f64 / 2.0;

/// How many bodies a gene can name: the two opposing wizards, and then every snaffle.
pub(super) fn target_count(world: &World) -> usize {
    2 + world.snaffles().len()
}

fn spell_for(world: &World, seat: usize, gene: Gene) -> Option<(Spell, usize)> {
    let (sum, count) = (gene.dials().map(usize::from).iter().sum::<usize>(), target_count(world));
    let spell = match gene.action() {
        FLIPENDO => Spell::Flipendo,
        ACCIO_OR_PETRIFICUS => [Spell::Accio, Spell::Petrificus][sum / count % 2],
        _ => return None,
    };
    let target = team(1 - seat).into_iter().chain(world.snaffles()).nth(sum % count)?;
    world.can_target(seat, spell, target).then_some((spell, target))
}

/// The commands that make a seat's wizards do what their genes say.
pub fn commands_for(world: &World, seat: usize, genes: &[Gene]) -> [Command; 2] {
    // Targets have whole coordinates, and this keeps them so.
    const AIM_SCALE: f64 = 20.0;
    let mut magic = world.magic[seat];
    team(seat).map(|wizard| {
        let (gene, cost) = (genes[wizard % 2], |spell: Spell| spell.cost(world.options.version));
        if let Some((spell, target)) = spell_for(world, seat, gene).filter(|(spell, _)| cost(*spell) <= magic) {
            magic -= cost(spell);
            return Command::Cast(spell, target);
        }
        let [x, y] = gene.dials().map(|dial| (f64::from(dial) - MIDDLE) * AIM_SCALE);
        let aim = world.position(wizard) + Vec2::new(x, y);
        if world.held[wizard].is_some() { Command::Throw(aim, MAX_POWER) } else { Command::Move(aim, MAX_THRUST) }
    })
}

/// The gene that comes nearest to a thrust or a throw.
pub fn gene_for(world: &World, wizard: usize, command: Command) -> Gene {
    let direction = match command {
        Command::Move(to, _) | Command::Throw(to, _) => (to - world.position(wizard)).unit(),
        Command::Cast(..) => Vec2::ZERO,
    };
    Gene::new([direction.x, direction.y].map(|part| ((part + 1.0) * MIDDLE).round() as u8), 0)
}
