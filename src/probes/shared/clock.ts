// Every recorder of a run stamps its lines from one clock. On Linux that is CLOCK_MONOTONIC, which never steps back.
// Elsewhere Node, Python and Perl do not agree on a monotonic clock, so it is CLOCK_REALTIME.

export const CLOCK_ID = process.platform === 'linux' ? 1 : 0;

// Taken now, because fake timers replace them later.
const monotonic = process.hrtime.bigint.bind(process.hrtime);
// Linux does without, since the first use of `performance` slows the start of a hooked process.
const wall =
  CLOCK_ID === 1 ? undefined : { sinceOrigin: performance.now.bind(performance), origin: performance.timeOrigin };

export function now(): number {
  return wall ? (wall.origin + wall.sinceOrigin()) / 1000 : Number(monotonic() / 1000n) / 1e6;
}

/** Returns how far the probes' clock has been set since, in seconds. Ours runs on, so their times no longer fit. */
export function watchClock(): () => number {
  const drift = (): number => (CLOCK_ID === 1 ? 0 : Date.now() / 1000 - now());
  const atStart = drift();
  return () => Math.abs(drift() - atStart);
}
