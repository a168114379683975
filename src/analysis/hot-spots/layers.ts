// Decides which of several things that went on at once gets each instant.
import { mapDefined } from '../../model/collections.js';
import { type Interval, IntervalIndex, intervalLength, subtract } from '../../model/intervals.js';

export type Stretch<T> = Interval & { value: T };
/** Gives the stretches, which do not overlap each other, that touch an interval. */
export type Layer<T> = (whole: Interval) => Stretch<T>[];

/** Where stretches overlap, the one with the highest rank gets the time. */
export function makeLayer<T>(stretches: readonly Stretch<T>[], rankOf: (value: T) => number = () => 0): Layer<T> {
  const waiting = stretches.filter(intervalLength).sort((a, b) => b.start - a.start);
  const flat: Stretch<T>[] = [];
  // The best is last. One that has ended is dropped when it comes to be the best.
  const open: Stretch<T>[] = [];
  for (let time = -Infinity; waiting.length + open.length > 0;) {
    const [best, next] = [open.at(-1), waiting.at(-1)];
    const end = Math.min(best?.end ?? Infinity, next?.start ?? Infinity);
    if (best && end > time) flat.push({ start: time, end, value: best.value });
    time = Math.max(time, end);
    if (best && best.end <= time) open.pop();
    else if (next)
      open.splice(open.findLastIndex(({ value }) => rankOf(value) <= rankOf(next.value)) + 1, 0, ...waiting.splice(-1));
  }
  const index = new IntervalIndex(flat);
  return (whole) => index.overlapping(whole);
}

/** The same layer with other values. A stretch whose value becomes undefined is left to the layers below. */
export function mapLayer<T, R>(layer: Layer<T>, map: (value: T) => R | undefined): Layer<R> {
  return (whole) =>
    mapDefined(layer(whole), ({ start, end, value }) => {
      const mapped = map(value);
      return mapped === undefined ? undefined : { start, end, value: mapped };
    });
}

function cutTo<T>(whole: Interval, stretches: readonly Stretch<T>[] = []): Stretch<T>[] {
  return mapDefined(stretches, ({ start, end, value }) => {
    const part = { start: Math.max(start, whole.start), end: Math.min(end, whole.end), value };
    return part.end > part.start ? part : undefined;
  });
}

/** Gives each instant of `whole` to the first layer that has it, and what is left to `otherwise`. */
export function stack<T>(whole: Interval, layers: readonly Layer<T>[], otherwise: T): Stretch<T>[] {
  const won: Stretch<T>[] = [];
  const gaps = [{ start: whole.start, end: whole.end, depth: 0 }];
  // The list grows as it is read.
  for (const gap of gaps) {
    let parts: Stretch<T>[] = [];
    for (; parts.length === 0 && gap.depth < layers.length; gap.depth++) parts = cutTo(gap, layers[gap.depth]?.(gap));
    if (parts.length === 0) parts.push({ start: gap.start, end: gap.end, value: otherwise });
    for (const part of parts) won.push(part);
    if (parts.some((part) => intervalLength(part) === intervalLength(gap))) continue;
    for (const { start, end } of subtract([gap], parts)) gaps.push({ start, end, depth: gap.depth });
  }
  return won;
}
