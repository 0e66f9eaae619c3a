// A bot for Fantastic Bits, where you play two wizards.
// It runs unchanged on CodinGame: readline() gives a line of input,
// console.log() answers, and console.error() writes to the log.

// Team 0 attacks to the right. This comes once, before the first turn.
const GOAL_X = Number(readline()) === 0 ? 16000 : 0;
const GOAL_Y = 3750;

function readEntity() {
  const [id, type, ...numbers] = readline().split(" ");
  const [x, y, vx, vy, state] = numbers.map(Number);
  return { id, type, x, y, vx, vy, state };
}

function command(wizard, snaffles) {
  // State 1 means that the wizard holds a snaffle. 500 is full power.
  if (wizard.state === 1) return `THROW ${GOAL_X} ${GOAL_Y} 500`;

  const distance = ({ x, y }) => Math.hypot(x - wizard.x, y - wizard.y);
  const [nearest] = [...snaffles].sort((a, b) => distance(a) - distance(b));
  console.error(`wizard ${wizard.id} goes for snaffle ${nearest.id}`);

  // Both may chase the same snaffle. Could they share the work?
  // And `FLIPENDO id` pushes a snaffle away, for 20 magic. Try it!
  return `MOVE ${nearest.x} ${nearest.y} 150`;
}

while (true) {
  // Your score and magic come first, then the opponent's.
  // The contest version leaves those two lines out.
  let line = readline();
  while (line.includes(" ")) line = readline();

  const entities = Array.from({ length: Number(line) }, readEntity);
  const ofType = (type) => entities.filter((entity) => entity.type === type);
  for (const wizard of ofType("WIZARD")) {
    console.log(command(wizard, ofType("SNAFFLE")));
  }
}
