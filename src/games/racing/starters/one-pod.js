// A bot for the Wood, Bronze and Silver leagues, where you race one pod.
// It runs unchanged on CodinGame: readline() gives a line of input,
// console.log() answers, and console.error() writes to the log.

const DRIFT_TURNS = 3; // How far ahead to allow for sliding.
const BOOST_DISTANCE = 6000; // Keep the one boost for a long straight.

const readNumbers = () => readline().split(" ").map(Number);

let last;
let hasBoost = true;

while (true) {
  // The angle is from your heading to the checkpoint, in degrees.
  const [x, y, checkpointX, checkpointY, distance, angle] = readNumbers();
  const [opponentX, opponentY] = readNumbers();
  console.error(`${distance} to go, opponent at ${opponentX} ${opponentY}`);

  // You are not told your velocity, but you can see how far you moved.
  const vx = last ? x - last.x : 0;
  const vy = last ? y - last.y : 0;
  last = { x, y };

  // A pod turns 18 degrees a turn at most. Coast until it comes round.
  let thrust = Math.abs(angle) < 80 ? 100 : 0;
  if (hasBoost && Math.abs(angle) < 5 && distance > BOOST_DISTANCE) {
    thrust = "BOOST"; // Silver also has SHIELD.
    hasBoost = false;
  }

  // Pods slide, so aim against the drift. Whole numbers only.
  const targetX = checkpointX - DRIFT_TURNS * vx;
  const targetY = checkpointY - DRIFT_TURNS * vy;
  console.log(`${targetX} ${targetY} ${thrust}`);
}
