// A run against its baselines, without false alarms.
import { maxOf, median, sumBy } from '../../model/collections.js';
import type { Change, Comparison } from '../../model/comparison.js';
import { milli } from '../../model/intervals.js';
import type { Profile } from '../../model/profile.js';
import { asOneRun } from '../one-run.js';
import { movedSeconds, runnerFactor } from './allowances.js';
import { causeOf } from './cause.js';
import { commonGround } from './common-ground.js';
import { added, type Measure, measuresOf } from './measures.js';
import { type Pair, pairOf, pairUp } from './pairs.js';

const FLOOR_S = 1;
/** With this many baselines their spread is known, and a smaller ratio is safe. */
const ENOUGH_BASELINES = 3;
const RATIO = { few: 1.5, enough: 1.3 };
/** A poll whose probes are unseen and which sleeps once looks like a fixed sleep. */
const FIXED_SLEEP_FLOOR_S = 2;

/** Whether `value` is above the baselines by the ratio, the floor and their spread. Negated values test for below. */
function clears(value: number, samples: readonly number[], floor = FLOOR_S): boolean {
  const [typical, highest, lowest] = [median(samples), maxOf(samples, Number), -maxOf(samples, (sample) => -sample)];
  const ratio = samples.length >= ENOUGH_BASELINES ? RATIO.enough : RATIO.few;
  const [larger, smaller] = value >= 0 && typical >= 0 ? [value, typical] : [-typical, -value];
  return larger >= smaller * ratio && value - typical >= floor && value - highest > highest - lowest;
}

function fixedSleepOf(measure: Measure): number {
  return sumBy(measure.fixedSleeps.values(), Number);
}

/** Work that moved here is added to the baselines, so that its own noise is held to the ratio too. */
function directionOf({ after, samples }: Pair, factor: number, moved: number): Change['direction'] | undefined {
  const [slow, fast] = [Math.max(1, factor), Math.min(1, factor)];
  const costs = samples.map(({ cost }) => Math.max(0, cost + moved));
  if (
    clears(
      after.cost,
      costs.map((cost) => cost * slow),
    )
  )
    return 'slower';
  // A new sleep is certain, so it is held against the test's other fixed sleeps and not against its whole time.
  const sleeps = samples.map((sample) => (fixedSleepOf(sample) + Math.max(0, moved)) * slow);
  if (clears(fixedSleepOf(after), sleeps, FIXED_SLEEP_FLOOR_S) && after.cost - maxOf(costs, Number) >= FLOOR_S)
    return 'slower';
  return clears(
    -after.cost,
    costs.map((cost) => -cost * fast),
  )
    ? 'faster'
    : undefined;
}

/** More boots or builds need no timing, unless as many went away elsewhere. */
function withMoreStarts(pairs: readonly Pair[]): Set<Pair> {
  return new Set(
    (['boots', 'builds'] as const).flatMap((key) => {
      const excess = ({ after, samples }: Pair): number => after[key] - maxOf(samples, (sample) => sample[key]);
      return sumBy(pairs, excess) >= 0.5 ? pairs.filter((pair) => excess(pair) >= 0.5) : [];
    }),
  );
}

function changeOf({ before, after }: Pair, direction: Change['direction']): Change {
  const { name, kind } = after;
  const times = { before_s: milli(before.cost), after_s: milli(after.cost) };
  return { name, kind, direction, ...times, ...causeOf(before, after, direction === 'slower' ? 1 : -1) };
}

/** Many tests that each got a little slower. */
function wholeSuiteChange(pairs: readonly Pair[], baselines: number, factor: number): Change[] {
  const name = 'all tests together';
  const rank = (index: number) =>
    added(
      pairs.map(({ samples }) => samples[Math.min(index, samples.length - 1)] ?? added([], name)),
      name,
    );
  const samples = Array.from({ length: baselines }, (_, index) => rank(index));
  const whole = pairOf(
    added(
      pairs.map(({ after }) => after),
      name,
    ),
    samples,
    'both',
  );
  return directionOf(whole, factor, 0) === 'slower' ? [changeOf(whole, 'slower')] : [];
}

/** `baselines` are newest first. */
export function compareWith(facts: Profile, baselines: readonly Profile[], against: string): Comparison {
  const [current, earlier] = [asOneRun(facts), baselines.map(asOneRun)];
  const ground = commonGround([current, ...earlier]);
  const [now, then] = [measuresOf(current, ground), earlier.map((profile) => measuresOf(profile, ground))];
  const pairs = pairUp(now, then);
  const factor = runnerFactor(pairs);
  const moved = movedSeconds(pairs, ground.timed);

  // New tests are no regression, and nor is a new fixture that may be theirs.
  const hasNewTests = pairs.some(({ presence, after }) => presence === 'added' && after.kind === 'test');
  const judged = pairs.filter(
    ({ presence, after }) => presence === 'both' || (after.kind !== 'test' && (presence === 'removed' || !hasNewTests)),
  );
  const moreStarts = withMoreStarts(judged);
  const changes = judged
    .filter(({ presence }) => presence !== 'removed')
    .flatMap((pair) => {
      const direction = moreStarts.has(pair) ? 'slower' : directionOf(pair, factor, moved.get(pair) ?? 0);
      return direction ? changeOf(pair, direction) : [];
    });
  const isSlower = ({ direction }: Change): boolean => direction === 'slower';
  if (!changes.some(isSlower)) changes.push(...wholeSuiteChange(judged, earlier.length, factor));

  const listed = (presence: Pair['presence']): Comparison['added'] =>
    pairs
      .filter(
        (pair) =>
          pair.presence === presence && (pair.after.kind === 'test' || (ground.timed && pair.after.kind === 'fixture')),
      )
      .map(({ before, after }) => ({
        name: after.name,
        kind: after.kind,
        seconds: milli(Math.max(before.cost, after.cost)),
      }))
      .sort((a, b) => b.seconds - a.seconds);
  const elapsed = [current, ...earlier].map(({ runs }) => runs[0]?.elapsed_s ?? null);
  const byClock = elapsed.every((seconds) => seconds !== null);
  const [after = 0, ...before] = byClock
    ? elapsed
    : [now, ...then].map((measures) => sumBy(measures.values(), ({ docker, sleep }) => docker + sleep));
  return {
    against,
    baselines: earlier.length,
    measure: byClock ? 'elapsed' : ground.sleeps ? 'docker and sleep' : 'docker',
    before_s: milli(median(before)),
    after_s: milli(after),
    runner_factor: milli(factor),
    regressions: changes.filter(isSlower).length,
    changes: changes.sort(
      (a, b) =>
        Number(isSlower(b)) - Number(isSlower(a)) ||
        Math.abs(b.after_s - b.before_s) - Math.abs(a.after_s - a.before_s),
    ),
    added: listed('added'),
    // A run that was cut short did not reach all of its tests.
    removed: current.runs[0]?.interrupted ? [] : listed('removed'),
  };
}
