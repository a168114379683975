// Merging is a union of facts: order, grouping and repeats of the inputs change nothing.
import { compareText, groupBy } from './collections.js';
import { type Activity, type Entry, type Profile, type Run, wasWatched } from './profile.js';

export function merge(profiles: readonly Profile[]): Profile {
  return {
    runs: mergeRuns(profiles.flatMap((profile) => profile.runs)),
    tests: preferRecorded(mergeEntries(profiles.flatMap((profile) => profile.tests))),
    shared: mergeEntries(profiles.flatMap((profile) => profile.shared)),
    containers: distinct(
      profiles.flatMap((profile) => profile.containers),
      (container) => `${container.run_id} ${container.id}`,
    ).sort((a, b) => a.created_s - b.created_s),
    problems: distinct(
      profiles.flatMap((profile) => profile.problems),
      (problem) => `${problem.level === 'warning' ? 0 : 1} ${problem.code} ${problem.message}`,
    ),
  };
}

/** One item for each key, sorted by key. Between unequal items the content decides, never the order. */
function distinct<T>(items: readonly T[], keyOf: (item: T) => string, rank: (item: T) => number = () => 0): T[] {
  return [...groupBy(items, keyOf)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, equal]) =>
      equal.reduce((best, item) =>
        (rank(item) - rank(best) || compareText(JSON.stringify(item), JSON.stringify(best))) > 0 ? item : best,
      ),
    );
}

function mergeRuns(runs: readonly Run[]): Run[] {
  const recorded = runs.filter((run) => run.id !== '');
  return distinct(recorded.length > 0 ? recorded : runs, (run) => `${run.started_at ?? ''} ${run.id}`);
}

function mergeEntries(entries: readonly Entry[]): Entry[] {
  const measuredKinds = (entry: Entry): number => Number(entry.calls_measured) + Number(entry.sleeps_measured);
  return [...groupBy(entries, (entry) => entry.name)]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([, named]) => (named.length === 1 ? named : distinct(named, attemptKey, measuredKinds)));
}

/** A recorded attempt has an identity. An imported one has only its content. */
function attemptKey(entry: Entry): string {
  if (entry.run_id !== undefined) {
    const attempt = String(entry.attempt ?? 0).padStart(6, '0');
    // Masking or cutting can give two tests one name, but not one start.
    const start = entry.spans?.[0]?.start_s ?? entry.calls[0]?.start_s ?? entry.sleeps[0]?.start_s;
    return JSON.stringify([entry.run_id, attempt, entry.worker, entry.kind, entry.location, start]);
  }
  return JSON.stringify([
    entry.calls.map((call) => `${call.duration_s} ${String(call.returncode)} ${call.argv}`).sort(),
    entry.sleeps.map((sleep) => `${sleep.duration_s} ${sleep.caller ?? ''}`).sort(),
    [entry.attempt, entry.elapsed_s, entry.spans],
  ]);
}

/** An imported start time is not on our run's clock. */
function untimed<T extends Activity>(activity: T): T {
  return activity.start_s === undefined ? activity : { ...activity, start_s: undefined };
}

/** Where the suite's own plugin and our recorders both saw a test, ours win, kind by kind. */
function preferRecorded(tests: readonly Entry[]): Entry[] {
  return [...groupBy(tests, (test) => test.name).values()].flatMap((attempts) => {
    const recorded = attempts.filter((attempt) => attempt.run_id !== undefined);
    const imported = attempts.filter((attempt) => attempt.run_id === undefined);
    if (recorded.length === 0 || imported.length === 0) return attempts;
    // One measured attempt of ours is enough: it may be an earlier merge, which holds their records already.
    // Their plugin cannot fill a gap: it sees no other client, and concurrent tests' records would count twice.
    const lacks = (kind: 'calls' | 'sleeps'): boolean =>
      !recorded.some((ours) => wasWatched(ours, kind)) && imported.some((theirs) => theirs[`${kind}_measured`]);
    const lacksCalls = lacks('calls') && recorded.every((ours) => ours.calls.length === 0);
    const lacksSleeps = lacks('sleeps');
    return recorded.map((ours, index) => {
      // Imported attempts have no order, so they cannot be paired with ours: the last of ours takes them all.
      const lent = index === recorded.length - 1 ? imported : [];
      return {
        ...ours,
        ...(lacksCalls && { calls_measured: true, calls: lent.flatMap(({ calls }) => calls.map(untimed)) }),
        // What we have then are `sleep` commands, which their plugin does not see.
        ...(lacksSleeps && {
          sleeps_measured: true,
          sleeps: ours.sleeps.concat(lent.flatMap(({ sleeps }) => sleeps.map(untimed))),
        }),
      };
    });
  });
}
