// A bot for the Gold and Legend leagues, where you race two pods.
// It runs unchanged on CodinGame: readline() gives a line of input,
// console.log() answers, and console.error() writes to the log.

const FULL_THRUST = 100; // Legend allows 200. Try it!
const DRIFT_TURNS = 3; // How far ahead to allow for sliding.

const readNumbers = () => readline().split(" ").map(Number);

// The track comes once, before the first turn.
const [laps] = readNumbers();
const [count] = readNumbers();
const checkpoints = Array.from({ length: count }, readNumbers);
console.error(`${laps} laps of ${count} checkpoints`);

function readPod() {
  // The angle is in degrees: 0 faces right, and 90 faces down.
  const [x, y, vx, vy, angle, next] = readNumbers();
  return { x, y, vx, vy, angle, next };
}

function drive(pod) {
  // Pods slide, so aim against the drift.
  const [checkpointX, checkpointY] = checkpoints[pod.next];
  const x = checkpointX - DRIFT_TURNS * pod.vx;
  const y = checkpointY - DRIFT_TURNS * pod.vy;

  // A pod turns 18 degrees a turn at most. Coast until it comes round.
  const bearing = (Math.atan2(y - pod.y, x - pod.x) * 180) / Math.PI;
  const off = Math.abs(((bearing - pod.angle + 540) % 360) - 180);
  const thrust = off < 70 ? FULL_THRUST : 0;
  console.error(`to checkpoint ${pod.next}, ${Math.round(off)}° off`);

  // Whole numbers only. BOOST (once) or SHIELD can replace the thrust.
  return `${x} ${y} ${thrust}`;
}

while (true) {
  // Each turn brings your two pods, then the opponent's two.
  const [first, second] = [readPod(), readPod(), readPod(), readPod()];

  // Both are runners. Could one be a blocker, and ram the opponent?
  console.log(drive(first));
  console.log(drive(second));
}
