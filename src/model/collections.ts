const FEW_ITEMS = 100;

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Splits items into rows. Each item joins the row of the one before it, if it `continues` that one. */
export function chain<T>(items: Iterable<T>, continues: (earlier: T, later: T) => boolean): [T, ...T[]][] {
  const rows: [T, ...T[]][] = [];
  for (const item of items) {
    const row = rows.at(-1);
    if (row && continues(lastOf(row), item)) row.push(item);
    else rows.push([item]);
  }
  return rows;
}

export function lastOf<T>(items: readonly [T, ...T[]]): T {
  return items.at(-1) ?? items[0];
}

/** Maps the items, and leaves out those that give undefined. */
export function mapDefined<T, R>(items: readonly T[], map: (item: T) => R | undefined): R[] {
  const results: R[] = [];
  for (const item of items) {
    const result = map(item);
    if (result !== undefined) results.push(result);
  }
  return results;
}

export function sumBy<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

/** Unlike `Math.max(...items)`, this cannot overflow the stack. It is 0 for no items, as `minBy` is. */
export function maxBy<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  let max: number | undefined;
  for (const item of items) max = Math.max(max ?? -Infinity, valueOf(item));
  return max ?? 0;
}

export function minBy<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  return 0 - maxBy(items, (item) => -valueOf(item));
}

/** The `count` largest, largest first; ties keep their order. */
export function largest<T>(items: Iterable<T>, count: number, valueOf: (item: T) => number): T[] {
  const all = [...items];
  const values = all.map((item) => valueOf(item));
  // Bare numbers sort many times faster than items do, so only the items that reach the last place are sorted.
  const least =
    all.length > Math.max(count, FEW_ITEMS) ? (Float64Array.from(values).sort().at(-count) ?? 0) : -Infinity;
  const ranked: { item: T; value: number }[] = [];
  for (const [index, value] of values.entries()) {
    if (value < least) continue;
    ranked.push({ item: all[index] as T, value });
  }
  return ranked
    .sort((a, b) => b.value - a.value)
    .slice(0, count)
    .map(({ item }) => item);
}

/** How many items pass the test, in a list where those come first. It takes a binary search. */
export function countLeading<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The item, if there is exactly one. */
export function only<T>(items: readonly T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** By code unit, so that no locale changes an output. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function memoize<K, T>(compute: (key: K) => T): (key: K) => T {
  const known = new Map<K, T>();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key) as T;
}

/** Like `memoize`, but it does not keep its keys alive. */
export function rememberFor<K extends object, T>(compute: (key: K) => T): (key: K) => T {
  const known = new WeakMap<K, T>();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key) as T;
}
