import { countLeading, maxBy, sumBy } from './collections.js';

export interface Interval {
  start: number;
  end: number;
}

interface Timed {
  start_s?: number | undefined;
  duration_s: number;
}

export function toInterval(item: Timed): Interval {
  const start = item.start_s ?? 0;
  return { start, end: start + item.duration_s };
}

/** An interval as it is published. */
export function toPeriod({ start, end }: Interval): { start_s: number; duration_s: number } {
  return { start_s: roundToMicro(start), duration_s: roundToMicro(end - start) };
}

/** Leaves out what has no start time. */
export function toIntervals(items: readonly Timed[]): Interval[] {
  return items.filter((item) => item.start_s !== undefined).map(toInterval);
}

/** Sorted and disjoint. Those that are at most `gap` apart become one. */
export function union(intervals: readonly Interval[], gap = 0): Interval[] {
  const merged: Interval[] = [];
  for (const { start, end } of intervals.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end + gap) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** The parts of `intervals` that none of `holes` covers, sorted and disjoint. */
export function subtract(intervals: readonly Interval[], holes: readonly Interval[]): Interval[] {
  const index = new IntervalIndex(union(holes));
  return union(intervals).flatMap((whole) => {
    const inside = index.overlapping(whole).reverse();
    const starts = [whole.start, ...inside.map(({ end }) => end)];
    return starts.map((start, at) => ({ start, end: inside[at]?.start ?? whole.end })).filter(intervalLength);
  });
}

/** The parts of `whole` that the intervals of the index cover, sorted and disjoint. */
export function clip(whole: Interval, index: IntervalIndex<Interval>): Interval[] {
  const cut = ({ start, end }: Interval) => ({ start: Math.max(start, whole.start), end: Math.min(end, whole.end) });
  return union(index.overlapping(whole).map(cut)).filter(intervalLength);
}

export function intervalLength({ start, end }: Interval): number {
  return Math.max(0, end - start);
}

/** The time during which at least one interval is going on. */
export function busyTime(intervals: readonly Interval[]): number {
  return sumBy(union(intervals), intervalLength);
}

export function contains(interval: Interval, time: number): boolean {
  return interval.start <= time && time <= interval.end;
}

/** Each start and end in order, with the number of intervals that are going on after it. */
export function listEdges(intervals: readonly Interval[]): { time: number; open: number }[] {
  const starts = Float64Array.from(intervals, ({ start }) => start).sort();
  const ends = Float64Array.from(intervals, ({ end }) => end).sort();
  const edges = [];
  for (let started = 0, ended = 0; ended < ends.length || started < starts.length;) {
    const start = starts[started] ?? Infinity;
    const end = ends[ended] ?? Infinity;
    if (start < end || ended === ends.length) started++;
    else ended++;
    edges.push({ time: Math.min(start, end), open: started - ended });
  }
  return edges;
}

/** The most intervals that are going on at one instant. */
export function peakOverlap(intervals: readonly Interval[]): number {
  return maxBy(listEdges(intervals), ({ open }) => open);
}

/** Finds the intervals that hold an instant without reading them all. */
export class IntervalIndex<T extends Interval> {
  private readonly items: T[];
  /** For each item, the nearest earlier one that ends later: those between cannot reach further than it does. */
  private readonly outlastedBy: number[] = [];

  constructor(items: readonly T[]) {
    this.items = items.toSorted((a, b) => a.start - b.start);
    for (const [index, item] of this.items.entries()) {
      let earlier = index - 1;
      while (earlier >= 0 && (this.items[earlier]?.end ?? 0) <= item.end) earlier = this.outlastedBy[earlier] ?? -1;
      this.outlastedBy.push(earlier);
    }
  }

  /** Latest start first. */
  at(time: number): T[] {
    return this.overlapping({ start: time, end: time });
  }

  /** One that holds the instant, or else the first that starts after it. */
  findFrom(time: number): T | undefined {
    return this.at(time)[0] ?? this.items[countLeading(this.items, ({ start }) => start <= time)];
  }

  overlapping({ start, end }: Interval): T[] {
    const found: T[] = [];
    let index = countLeading(this.items, (item) => item.start <= end) - 1;
    for (let item = this.items[index]; item; item = this.items[index]) {
      if (item.end >= start) found.push(item);
      index = item.end >= start ? index - 1 : (this.outlastedBy[index] ?? -1);
    }
    return found;
  }
}

/** Facts are kept to the microsecond. */
export function roundToMicro(seconds: number): number {
  return Math.round(seconds * 1e6) / 1e6;
}

/** Derived numbers are kept to the millisecond. */
export function roundToMilli(seconds: number): number {
  return Math.round(seconds * 1e3) / 1e3;
}
