// Summed time: durations added up. In a parallel run it exceeds the elapsed time.
import { sumBy } from '../model/collections.js';
import { byKind, type KindName, waitedSeconds } from '../model/kinds.js';
import { type Entry, listActivities, type Measured } from '../model/profile.js';

export class Tally {
  count = 0;
  total = 0;
  longest = 0;

  add(seconds: number): void {
    this.count++;
    this.total += seconds;
    this.longest = Math.max(this.longest, seconds);
  }

  get average(): number {
    return this.count === 0 ? 0 : this.total / this.count;
  }
}

/** A tally for each kind of activity. */
export interface Totals extends Record<KindName, Tally> {
  /** The calls, largest total first. */
  byOperation: [string, Tally][];
}

export function tallyKind(entries: readonly Pick<Entry, 'activities'>[], kind: KindName): Tally {
  const tally = new Tally();
  for (const { activities } of entries)
    for (const one of activities) if (one.kind === kind) tally.add(waitedSeconds(one));
  return tally;
}

export function computeTotals(entries: readonly Entry[]): Totals {
  const byOperation = new Map<string, Tally>();
  for (const entry of entries)
    for (const call of listActivities(entry, 'call')) {
      let tally = byOperation.get(call.operation);
      if (!tally) byOperation.set(call.operation, (tally = new Tally()));
      tally.add(waitedSeconds(call));
    }
  const largestFirst = [...byOperation].sort(([, a], [, b]) => b.total - a.total);
  return { ...byKind((kind) => tallyKind(entries, kind)), byOperation: largestFirst };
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
