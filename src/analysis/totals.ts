// Summed time: durations added up. In a parallel run it exceeds the elapsed time.
import { groupBy, maxBy, sumBy } from '../model/collections.js';
import { type Activity, byKind, type KindName, waitedSeconds } from '../model/kinds.js';
import { type Entry, listActivities, type Measured } from '../model/profile.js';

export type Tally = Record<'count' | 'total' | 'longest' | 'average', number>;

/** A tally for each kind of activity. */
export interface Totals extends Record<KindName, Tally> {
  /** The calls, largest total first. */
  byOperation: (readonly [string, Tally])[];
}

function tally(activities: readonly Activity[]): Tally {
  const [count, total] = [activities.length, sumBy(activities, waitedSeconds)];
  return { count, total, longest: maxBy(activities, waitedSeconds), average: total / Math.max(1, count) };
}

const NO_TOTALS: Totals = { ...byKind(() => tally([])), byOperation: [] };

/** Most entries of a large suite have none, and each is tallied on its own too. */
function hasActivities({ activities }: Pick<Entry, 'activities'>): boolean {
  return activities.length > 0;
}

function listOfKind<K extends KindName>(entries: readonly Pick<Entry, 'activities'>[], kind: K): Activity<K>[] {
  const found: Activity<K>[] = [];
  for (const entry of entries) for (const activity of listActivities(entry, kind)) found.push(activity);
  return found;
}

export function tallyKind(entries: readonly Pick<Entry, 'activities'>[], kind: KindName): Tally {
  return entries.some(hasActivities) ? tally(listOfKind(entries, kind)) : NO_TOTALS[kind];
}

export function computeTotals(entries: readonly Entry[]): Totals {
  if (!entries.some(hasActivities)) return NO_TOTALS;
  const byOperation = groupBy(listOfKind(entries, 'call'), ({ operation }) => operation);
  const tallies = [...byOperation].map(([name, own]) => [name, tally(own)] as const);
  return {
    byOperation: tallies.sort(([, a], [, b]) => b.total - a.total),
    ...byKind((kind) => tallyKind(entries, kind)),
  };
}

/** Undefined when only its calls were seen, and not its start and end. */
export function elapsedSeconds(entry: Entry): number | undefined {
  return entry.spans ? sumBy(entry.spans, (span) => span.duration_s) : entry.elapsed_s;
}

export function isTimed(entry: Entry): boolean {
  return elapsedSeconds(entry) !== undefined;
}

/** The best measure there is of what an entry cost. */
export function costSeconds(entry: Entry): number {
  return elapsedSeconds(entry) ?? sumBy(entry.activities, (one) => (one.parent === undefined ? waitedSeconds(one) : 0));
}

export type Coverage = 'all' | 'some' | 'none';

const POOLED = new Set<Measured | undefined>(['concurrent', 'unplaced']);

/** Whether a total of 0 means "none" or "not measured". */
export function computeCoverage(entries: readonly Entry[], kind: KindName): Coverage {
  const hasTests = entries.some(({ role }) => role !== 'outside');
  const states = new Set<Measured | undefined>();
  for (const { role, measured } of entries) if (!hasTests || role !== 'outside') states.add(measured[kind]);
  // What concurrent tests did is in the total, if that includes the entry that was charged in their place.
  const hasPool = (): boolean => entries.some(({ role }) => role === 'file' || role === 'outside');
  const known = [...states].filter((state) => state === 'all' || (POOLED.has(state) && hasPool())).length;
  if (known > 0 && known === states.size) return 'all';
  return known > 0 || entries.some(({ activities }) => activities.some((one) => one.kind === kind)) ? 'some' : 'none';
}
