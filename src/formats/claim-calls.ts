// A call with a scrubbed environment names no test, but the suite's own plugin may know whose it was.
import { programName } from '../docker/command.js';
import { groupBy } from '../model/collections.js';
import type { Call, Entry, Profile } from '../model/profile.js';

/** The plugin keeps this many words of a command. */
const WORDS_KEPT = 8;

function commandKey({ argv }: Call): string {
  const [program = '', ...words] = argv.split(' ', WORDS_KEPT);
  return [programName(program), ...words].join(' ');
}

/** `calls` is sorted by duration. A suite that polls has very many equal commands. */
function takeClosest(calls: Call[], duration: number): Call[] {
  const durationAt = (index: number): number => calls[index]?.duration_s ?? Infinity;
  let low = 0;
  for (let high = calls.length - 1; low < high;) {
    const middle = (low + high) >>> 1;
    if (duration - durationAt(middle) > durationAt(middle + 1) - duration) low = middle + 1;
    else high = middle;
  }
  return calls.splice(low, 1);
}

function makeTest(name: string, { run_id }: Entry): Entry {
  return { name, run_id, attempt: 1, calls_measured: true, sleeps_measured: false, calls: [], sleeps: [] };
}

/**
 * Moves calls that we recorded outside any test to the imported test that has the same command, so that they
 * count once. Only where no hook ran: a hook would have known the owner.
 */
export function claimCalls(recorded: Profile, imported: readonly Entry[]): Profile {
  const outside = recorded.shared.find((entry) => entry.kind === 'outside');
  if (!outside || recorded.tests.some((test) => test.spans)) return recorded;
  const ours = groupBy(recorded.tests, (test) => test.name);
  const unowned = groupBy(
    outside.calls.toSorted((a, b) => a.duration_s - b.duration_s),
    commandKey,
  );
  // An entry with a run of its own is from another run, and its calls are other calls.
  const fromPlugin = imported.filter((test) => test.run_id === undefined);

  for (const [name, theirs] of groupBy(fromPlugin, (test) => test.name)) {
    const [first, ...later] = ours.get(name) ?? [makeTest(name, outside)];
    const alreadyOurs = groupBy(
      [first, ...later].flatMap((attempt) => attempt.calls),
      commandKey,
    );
    const claimed = theirs
      .flatMap((attempt) => attempt.calls)
      .filter((call) => !alreadyOurs.get(commandKey(call))?.pop())
      .flatMap((call) => takeClosest(unowned.get(commandKey(call)) ?? [], call.duration_s));
    if (claimed.length === 0) continue;
    const calls = [...first.calls, ...claimed].sort((a, b) => (a.start_s ?? 0) - (b.start_s ?? 0));
    ours.set(name, [{ ...first, calls }, ...later]);
  }

  const left = new Set([...unowned.values()].flat());
  const rest = { ...outside, calls: outside.calls.filter((call) => left.has(call)) };
  const shared = recorded.shared.flatMap((entry) => {
    if (entry !== outside) return [entry];
    return rest.calls.length + rest.sleeps.length > 0 ? [rest] : [];
  });
  return { ...recorded, tests: [...ours.values()].flat(), shared };
}
