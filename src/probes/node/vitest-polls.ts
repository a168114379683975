// Records the pauses of `vi.waitFor`, `vi.waitUntil` and `expect.poll`. Their timers fire with no line of the user's on
// the stack, so a pause is taken as the time from the end of one try to the start of the next.
import { now } from '../shared/clock.js';
import { callSite } from './call-site.js';
import { ignoreErrors, type Journal } from './journal.js';
import { loadBuiltin } from './modules.js';
import { type AnyFunction, wrap } from './wrap.js';

/** What the package `vitest` exports. */
export interface VitestExports {
  vi: { waitFor: unknown; waitUntil: unknown };
  expect: { poll: unknown };
}

const followed = new WeakSet<object>();

function timePauses([probe, options, ...rest]: unknown[], journal: Journal): unknown[] {
  const { caller, origin } = callSite();
  const { interval } = (options ?? {}) as { interval?: unknown };
  const requested = typeof interval === 'number' && Number.isFinite(interval) ? interval / 1000 : undefined;
  let pausedAt: number | undefined;
  const pause = (): void => void (pausedAt = ignoreErrors(now));
  const timed = { probe: probe as AnyFunction };
  wrap(timed, 'probe', (callThrough) => {
    ignoreErrors(() => {
      journal.activityTime();
      if (pausedAt === undefined) return;
      journal.end(
        journal.activity(pausedAt, { k: 'sleep', caller, origin, requested, package: 'vitest', in_poll: true }),
      );
    });
    try {
      const result = callThrough();
      if (loadBuiltin('util').types.isPromise(result)) result.then(pause, pause);
      return result;
    } finally {
      pause();
    }
  });
  return [timed.probe, options, ...rest];
}

export function followPolls({ vi, expect }: VitestExports, journal: Journal): void {
  if (followed.has(vi)) return;
  followed.add(vi);
  const around = (callThrough: (args?: unknown[]) => unknown, args: unknown[]): unknown =>
    callThrough(ignoreErrors(() => timePauses(args, journal)));
  wrap(vi, 'waitFor', around);
  wrap(vi, 'waitUntil', around);
  wrap(expect, 'poll', around);
}
