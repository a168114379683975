// One suite on several machines: which tests differ most, and why.
import { largest, sumBy } from '../../model/collections.js';
import type { Profile } from '../../model/profile.js';
import { pluralize } from '../../model/text.js';
import { findCause } from './cause.js';
import { findComparable } from './comparable.js';
import { addMeasures, type Measure, measureProfile } from './measures.js';

export interface Difference {
  name: string;
  kind: Measure['kind'];
  /** One for each profile; undefined where it did not run. */
  seconds: (number | undefined)[];
  gap: number;
  /** Why the slowest is slower than the fastest. */
  explanation: string;
}

const SMALLEST_GAP_S = 0.05;
/** Elapsed time varies this much between runs of one suite on one machine. */
export const SAME_SPEED = 1.1;

/** Says why one is slower. It does not say "was", since both ran side by side. */
function explain(slower: Measure, faster: Measure): string {
  return findCause(faster, slower, 1, 'against').explanation;
}

function findDifference(measures: readonly (Measure | undefined)[]): Difference[] {
  const ran = measures.filter((measure) => measure !== undefined);
  const [[slowest], [fastest]] = [largest(ran, 1, ({ cost }) => cost), largest(ran, 1, ({ cost }) => -cost)];
  if (!slowest || !fastest || slowest.cost < Math.max(fastest.cost + SMALLEST_GAP_S, fastest.cost * SAME_SPEED))
    return [];
  const { name, kind, cost } = slowest;
  const seconds = measures.map((measure) => measure?.cost);
  return [{ name, kind, seconds, gap: cost - fastest.cost, explanation: explain(slowest, fastest) }];
}

export function findDifferences(profiles: readonly Profile[]): Difference[] {
  const comparable = findComparable(profiles);
  const columns = profiles.map((profile) => measureProfile(profile, comparable));
  const keys = new Set(columns.flatMap((measures) => [...measures.keys()]));
  return [...keys]
    .flatMap((key) => findDifference(columns.map((measures) => measures.get(key))))
    .sort((a, b) => b.gap - a.gap);
}

/** Undefined if tests and fixtures do not account for half of the `gap`, in seconds. */
export function explainGap(slower: Profile, faster: Profile, gap: number): string | undefined {
  const comparable = findComparable([slower, faster]);
  const [slow, fast] = [measureProfile(slower, comparable), measureProfile(faster, comparable)];
  const [slowWhole, fastWhole] = [addMeasures([...slow.values()], ''), addMeasures([...fast.values()], '')];
  const explained = slowWhole.cost - fastWhole.cost;
  if (explained < gap / 2) return undefined;
  const ownTests = (own: typeof slow, other: typeof slow): Measure[] =>
    [...own].flatMap(([key, measure]) => (measure.kind === 'test' && !other.has(key) ? measure : []));
  const extra = ownTests(slow, fast);
  const extraCost = sumBy(extra, ({ cost }) => cost) - sumBy(ownTests(fast, slow), ({ cost }) => cost);
  if (extraCost > explained / 2) return `${pluralize(extra.length, 'test')} that the other did not run`;
  return explain(slowWhole, fastWhole);
}
