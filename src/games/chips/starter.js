// A bot for Poker Chip Race.
// It runs unchanged on CodinGame: readline() gives a line of input,
// console.log() answers, and console.error() writes to the log.

const CRUISE_SPEED = 20; // A push adds about 14, and costs 1/15 of the chip.
const DANGER_TURNS = 3; // How far ahead to watch for bigger things.

const readNumbers = () => readline().split(" ").map(Number);

// Your number comes once, before the first turn.
const [me] = readNumbers();

function readEntity() {
  // The table is 800 by 515. A droplet's owner is -1.
  const [id, owner, radius, x, y, vx, vy] = readNumbers();
  return { id, owner, radius, x, y, vx, vy };
}

// The space between two rims after some turns, if neither is disturbed.
function gap(a, b, turns) {
  const x = b.x - a.x + (b.vx - a.vx) * turns;
  const y = b.y - a.y + (b.vy - a.vy) * turns;
  return Math.hypot(x, y) - a.radius - b.radius;
}

function play(chip, others) {
  // The bigger of two eats the other, so run from those.
  const threat = others.find((other) => other.radius > chip.radius && gap(chip, other, DANGER_TURNS) < 0);
  if (threat) return `${2 * chip.x - threat.x} ${2 * chip.y - threat.y} Help!`;

  // A meal must pay for the push, and still be smaller after it.
  const [meal] = others
    .filter(({ radius }) => radius > 0.4 * chip.radius)
    .filter(({ radius }) => radius < 0.9 * chip.radius)
    .sort((a, b) => gap(chip, a, 0) - gap(chip, b, 0));
  if (!meal || Math.hypot(chip.vx, chip.vy) > CRUISE_SPEED) return "WAIT";

  // It aims at where the meal is now. Could it aim at where it will be?
  console.error(`chip ${chip.id} goes for ${meal.id}`);
  return `${meal.x} ${meal.y}`;
}

while (true) {
  // Each turn brings two counts, then everything on the table, yours first.
  const [chipCount] = readNumbers();
  const [entityCount] = readNumbers();
  const entities = Array.from({ length: entityCount }, readEntity);
  const others = entities.filter(({ owner }) => owner !== me);

  // One line a chip: WAIT, or a point to push toward. A message may follow.
  for (const chip of entities.slice(0, chipCount)) {
    console.log(play(chip, others));
  }
}
