// Summed time: durations added up. In a parallel run it exceeds the elapsed time.
import { sumBy } from '../model/collections.js';
import type { Call, Entry } from '../model/profile.js';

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

export interface Totals {
  docker: Tally;
  sleep: Tally;
  /** Largest total first. */
  byOperation: [string, Tally][];
}

/** A stream is a call, but nobody waited for it. */
export function dockerSeconds(call: Call): number {
  return call.stream ? 0 : call.duration_s;
}

export function computeTotals(entries: readonly Pick<Entry, 'calls' | 'sleeps'>[]): Totals {
  const docker = new Tally();
  const sleep = new Tally();
  const byOperation = new Map<string, Tally>();
  for (const entry of entries) {
    for (const call of entry.calls) {
      let tally = byOperation.get(call.operation);
      if (!tally) byOperation.set(call.operation, (tally = new Tally()));
      tally.add(dockerSeconds(call));
      docker.add(dockerSeconds(call));
    }
    for (const { duration_s } of entry.sleeps) sleep.add(duration_s);
  }
  return { docker, sleep, byOperation: [...byOperation].sort(([, a], [, b]) => b.total - a.total) };
}

/** Undefined when only its calls were seen, and not its start and end. */
export function elapsedSeconds(entry: Entry): number | undefined {
  return entry.spans ? sumBy(entry.spans, (span) => span.duration_s) : entry.elapsed_s;
}

export function isTimed(entry: Entry): boolean {
  return elapsedSeconds(entry) !== undefined;
}

function waitingSeconds(entry: Pick<Entry, 'calls' | 'sleeps'>): number {
  return sumBy(entry.calls, dockerSeconds) + sumBy(entry.sleeps, (sleep) => sleep.duration_s);
}

/** The best measure there is of what an entry cost. */
export function costSeconds(entry: Entry): number {
  return elapsedSeconds(entry) ?? waitingSeconds(entry);
}

export type Coverage = 'all' | 'some' | 'none';

/** Whether a total of 0 means "none" or "not measured". */
export function computeCoverage(entries: readonly Entry[], kind: 'calls' | 'sleeps'): Coverage {
  const tests = entries.filter((entry) => entry.kind !== 'outside');
  const judged = tests.length > 0 ? tests : entries;
  // What concurrent tests did is in the total, if that includes the entry that was charged in their place.
  const hasPool = entries.some((entry) => entry.kind === 'file' || entry.kind === 'outside');
  const measured = judged.filter(
    (entry) => entry[`${kind}_measured`] || (hasPool && entry[`${kind}_gap`] === 'concurrent'),
  ).length;
  if (measured > 0 && measured === judged.length) return 'all';
  return measured > 0 || entries.some((entry) => entry[kind].length > 0) ? 'some' : 'none';
}
