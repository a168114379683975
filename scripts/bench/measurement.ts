// What every benchmark reports, and how two ways of doing one thing are compared on a noisy machine.

export interface Measurement {
  what: string;
  result: string;
  target?: string;
  met?: boolean;
}

/** Medians, in milliseconds. `added` is the median of the pairs' differences. */
export interface Paired {
  without: number;
  with: number;
  added: number;
}

type Work = () => unknown;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export async function millisecondsOf(work: Work): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The two take turns at going first, so that drift and warm caches favour neither. The first pair is a warm-up. */
export async function measurePairs(count: number, work: { without: Work; with: Work }): Promise<Paired> {
  const pairs = [];
  for (let index = 0; index <= count; index++) {
    const pair = { without: 0, with: 0 };
    const order = index % 2 === 0 ? (['without', 'with'] as const) : (['with', 'without'] as const);
    for (const side of order) pair[side] = await millisecondsOf(work[side]);
    if (index > 0) pairs.push(pair);
  }
  return {
    without: median(pairs.map((pair) => pair.without)),
    with: median(pairs.map((pair) => pair.with)),
    added: median(pairs.map((pair) => pair.with - pair.without)),
  };
}
