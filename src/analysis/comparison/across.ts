// One suite on several machines: which tests differ most, and why.
import { largest, maxOf } from '../../model/collections.js';
import type { Profile } from '../../model/profile.js';
import { causeOf } from './cause.js';
import { commonGround } from './common-ground.js';
import { added, type Measure, measuresOf } from './measures.js';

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

function differenceOf(measures: readonly (Measure | undefined)[]): Difference[] {
  const ran = measures.filter((measure) => measure !== undefined && measure.outcome !== 'skipped') as Measure[];
  const [[slowest], [fastest]] = [largest(ran, 1, ({ cost }) => cost), largest(ran, 1, ({ cost }) => -cost)];
  if (!slowest || !fastest || slowest.cost - fastest.cost < SMALLEST_GAP_S) return [];
  const seconds = measures.map((measure) => (measure && ran.includes(measure) ? measure.cost : undefined));
  const { explanation } = causeOf(fastest, slowest, 1);
  return [
    {
      name: slowest.name,
      kind: slowest.kind,
      seconds,
      gap: maxOf(ran, ({ cost }) => cost) - fastest.cost,
      explanation,
    },
  ];
}

export function differencesAcross(profiles: readonly Profile[]): Difference[] {
  const ground = commonGround(profiles);
  const legs = profiles.map((profile) => measuresOf(profile, ground));
  const keys = new Set(legs.flatMap((measures) => [...measures.keys()]));
  return [...keys]
    .flatMap((key) => differenceOf(legs.map((measures) => measures.get(key))))
    .sort((a, b) => b.gap - a.gap);
}

/** Undefined if the calls, sleeps and tests do not account for it. */
export function whySlower(slower: Profile, faster: Profile): string | undefined {
  const ground = commonGround([slower, faster]);
  const whole = (profile: Profile): Measure => added([...measuresOf(profile, ground).values()], '');
  const [slow, fast] = [whole(slower), whole(faster)];
  return slow.cost > fast.cost ? causeOf(fast, slow, 1).explanation : undefined;
}
