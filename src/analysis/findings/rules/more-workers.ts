// Tests that would end sooner on more workers, or in more jobs.
import { largest, only, sumBy, unique } from '../../../model/collections.js';
import { intervalLength } from '../../../model/intervals.js';
import { locateEntry } from '../../../model/profile.js';
import { formatDuration, formatList, formatPercent, pluralize } from '../../../model/text.js';
import type { TestRunner } from '../../../runners/runner.js';
import type { Schedule, Segment } from '../../schedule/schedule.js';
import {
  countBatches,
  countWorkers,
  findWayToScale,
  slowestShard,
  listScalable,
  makeOwnTimeFinder,
} from '../../schedule/scaling.js';
import { findObstacles } from '../obstacles.js';
import type { Proposal, Rule, RuleInput } from '../rule.js';

/** Twice as many pay if they take this share off the run. */
const PAYS = 0.2;
/** A smaller gain is not worth the work of keeping tests apart, or a job's wait for a runner and its first steps. */
const SMALLEST_GAIN_S = { workers: 5, shards: 60 };

type Way = NonNullable<TestRunner['workers']>;

/** The last of the steps, each of which pays. */
function findBest<T extends { elapsed: number }>(steps: readonly T[], elapsed: number): T | undefined {
  let best: T | undefined;
  for (const step of steps) if (step.elapsed <= (best?.elapsed ?? elapsed) * (1 - PAYS)) best = step;
  return best;
}

function describeTimes(steps: readonly { count: number; elapsed: number }[]): string {
  return formatList(steps.map(({ count, elapsed }) => `${formatDuration(elapsed)} with ${count}`));
}

function describeTests(schedule: Schedule, segments: readonly Segment[]): string {
  const seconds = sumBy(segments, intervalLength);
  const use = sumBy(segments, (segment) => schedule.measureCpu?.(segment) ?? 0) / seconds;
  const count = countWorkers(schedule);
  return `The tests took ${formatDuration(seconds)} ${count > 1 ? `on ${count} workers` : 'one after another'}, and used ${formatPercent(use)} of the machine's CPU.`;
}

function adviseWorkers(way: Way, schedule: Schedule, input: RuleInput): Omit<Proposal, 'related'> | undefined {
  const { whatIf, elapsed = 0 } = input;
  const now = countWorkers(schedule);
  // Any more workers than batches would have nothing to take, so the first such step stands for that many.
  const most = countBatches(schedule);
  const steps = (whatIf?.workers ?? [])
    .filter(({ count }, index, all) => count > now && (all[index - 1]?.count ?? now) < most)
    .map((step) => ({ ...step, count: Math.min(step.count, most) }));
  const best = findBest(steps, elapsed);
  if (!best || elapsed - best.elapsed < SMALLEST_GAIN_S.workers) return undefined;
  const segments = listScalable(schedule);
  // Tests that already run side by side have shown that they can.
  const obstacles = now > 1 ? [] : findObstacles(segments, input);
  const run =
    obstacles.length > 0
      ? `First ${formatList(obstacles.map(({ advice }) => advice))}. Then run`
      : 'If the tests do not depend on each other, run';
  return {
    title: () =>
      `${obstacles.length > 0 ? 'Keep the tests apart, and run them' : 'Run the tests'} on ${pluralize(best.count, 'worker')}`,
    location: obstacles[0]?.location,
    evidence: `${describeTests(schedule, segments)} With each worker repeating its set-ups, the run would take ${describeTimes(steps)}.`,
    fix: `${run} them ${way.how(best.count)}. It stays one job, so its runner minutes fall with the clock.`,
    edit: best.edit,
    isBound: obstacles.length > 0,
    isDoubtful: obstacles.length > 0,
  };
}

function adviseShards(way: Way, schedule: Schedule, input: RuleInput): Omit<Proposal, 'related'> | undefined {
  const { whatIf, elapsed = 0 } = input;
  const best = findBest(whatIf?.shards ?? [], elapsed);
  if (!best || elapsed - best.elapsed < SMALLEST_GAIN_S.shards) return undefined;
  const minutes = (seconds: number): string => (seconds / 60).toFixed(1);
  const how = way.howToShard ? `, the first with ${way.howToShard(best.count)}` : ', each with a share of the files';
  return {
    title: () => `Split the tests over ${best.count} jobs`,
    location: undefined,
    evidence: `${describeTests(schedule, listScalable(schedule))} More workers would gain little. With each job repeating the pulls, builds and set-ups, an even split would take ${describeTimes(whatIf?.shards ?? [])}.`,
    fix: `Run them in a matrix of ${best.count} jobs${how}. That costs ${minutes(best.runner)} runner minutes in place of ${minutes(elapsed)}, and each job's other steps.`,
    edit: slowestShard(best.count),
    isBound: true,
  };
}

function propose(input: RuleInput): Proposal[] {
  const { schedule, whatIf } = input;
  const segments = schedule && whatIf ? listScalable(schedule) : [];
  const way = only(unique(segments.map(findWayToScale)));
  const advice = schedule && way && (adviseWorkers(way, schedule, input) ?? adviseShards(way, schedule, input));
  if (!advice) return [];
  const units = segments.flatMap(({ batches }) => batches.flat());
  const [slowest] = largest(units, 1, intervalLength);
  const location = advice.location ?? (slowest && locateEntry({ ...slowest.test, location: undefined }));
  const findOwnTime = makeOwnTimeFinder(segments);
  const about = units.flatMap((unit) => findOwnTime(unit).map((time) => ({ ...time, entry: unit.test })));
  return [{ ...advice, location, related: [], about }];
}

export const moreWorkers: Rule = { name: 'more-workers', propose };
