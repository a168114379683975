// A call with a scrubbed environment names no test, but the suite's own plugin may know whose it was.
import { groupBy } from '../model/collections.js';
import { type Entry, type Profile } from '../model/profile.js';

/** The plugin keeps this many words of a command. */
const WORDS_KEPT = 8;

/**
 * Moves calls that we recorded outside any test to the imported test that has the same command, so that they
 * count once. Only where no hook ran: a hook would have known the owner.
 */
export function claimCalls(recorded: Profile, imported: readonly Entry[]): Profile {
  const outside = recorded.shared.find((entry) => entry.kind === 'outside');
  if (!outside || recorded.tests.some((test) => test.spans)) return recorded;
  const keyOf = (call: { argv: string }): string => call.argv.split(' ', WORDS_KEPT).join(' ');
  const ours = new Map(recorded.tests.map((test) => [test.name, { ...test, calls: [...test.calls] }]));
  const unowned = groupBy(outside.calls, keyOf);

  for (const [name, attempts] of groupBy(imported, (test) => test.name)) {
    const known = ours.get(name);
    const alreadyOurs = groupBy(known?.calls ?? [], keyOf);
    const theirs = attempts.flatMap((attempt) => attempt.calls).filter((call) => !alreadyOurs.get(keyOf(call))?.pop());
    const claimed = theirs.flatMap((call) => takeClosest(unowned.get(keyOf(call)) ?? [], call.duration_s));
    if (claimed.length === 0) continue;
    const test = known ?? {
      name,
      run_id: outside.run_id,
      attempt: 1,
      calls_measured: true,
      sleeps_measured: false,
      calls: [],
      sleeps: [],
    };
    ours.set(name, { ...test, calls: [...test.calls, ...claimed] });
  }

  const left = new Set([...unowned.values()].flat());
  const rest = { ...outside, calls: outside.calls.filter((call) => left.has(call)) };
  const shared = recorded.shared.flatMap((entry) => {
    if (entry !== outside) return [entry];
    return rest.calls.length + rest.sleeps.length > 0 ? [rest] : [];
  });
  return { ...recorded, tests: [...ours.values()], shared };
}

function takeClosest<T extends { duration_s: number }>(calls: T[], duration: number): T[] {
  const distance = (index: number): number => Math.abs((calls[index]?.duration_s ?? Infinity) - duration);
  const closest = calls.reduce((best, _, index) => (distance(index) < distance(best) ? index : best), 0);
  return calls.splice(closest, 1);
}
