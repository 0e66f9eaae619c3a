/** Calls `tick` on every frame with the seconds since the last, at most `longest`, until the result is called. */
export function everyFrame(longest: number, tick: (seconds: number) => void): () => void {
  const onFrame = (now: number, before = now) => {
    frame = requestAnimationFrame((next) => onFrame(next, now));
    tick(Math.min((now - before) / 1000, longest));
  };
  let frame = requestAnimationFrame(onFrame);
  return () => cancelAnimationFrame(frame);
}
