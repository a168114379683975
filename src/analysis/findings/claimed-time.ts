// The seconds that findings have taken, so that none is promised twice.
import { groupBy, sumBy } from '../../model/collections.js';
import { type Interval, IntervalIndex, union } from '../../model/intervals.js';
import type { Entry } from '../../model/profile.js';
import type { Stretch } from '../patterns/sequences.js';

export class ClaimedTime {
  private readonly taken = new Map<Entry, { intervals: Interval[]; index?: IntervalIndex<Interval> }>();

  unclaimedSeconds(stretches: readonly Stretch[]): number {
    return sumBy(
      groupBy(stretches, ({ entry }) => entry),
      ([entry, own]) => {
        const taken = this.taken.get(entry);
        const index = taken && (taken.index ??= new IntervalIndex(union(taken.intervals)));
        return sumBy(union(own), (wanted) => {
          const overlap = ({ start, end }: Interval): number =>
            Math.min(end, wanted.end) - Math.max(start, wanted.start);
          return wanted.end - wanted.start - sumBy(index?.overlapping(wanted) ?? [], overlap);
        });
      },
    );
  }

  claim(stretches: readonly Stretch[]): void {
    for (const [entry, own] of groupBy(stretches, (stretch) => stretch.entry)) {
      this.taken.set(entry, { intervals: (this.taken.get(entry)?.intervals ?? []).concat(own) });
    }
  }
}

/** Summed over entries. Stretches that overlap within one entry count once. */
export function sumStretches(stretches: readonly Stretch[]): number {
  return new ClaimedTime().unclaimedSeconds(stretches);
}
