// The edits that give the same tests to more workers, or to more machines.
import { groupBy, largest, mapDefined, maxBy, memoize, sumBy } from '../../model/collections.js';
import { type Interval, IntervalIndex, intervalLength, subtract } from '../../model/intervals.js';
import { findRunnerOf } from '../../runners/index.js';
import type { TestRunner } from '../../runners/runner.js';
import { findUnitOfWork } from '../../runners/unhooked.js';
import type { Edit } from './edits.js';
import type { Schedule, Segment, Unit, Worker } from './schedule.js';
import { simulate } from './simulate.js';

export function findWayToScale({ batches }: Segment): TestRunner['workers'] {
  const test = batches[0]?.[0]?.test;
  const way = test && findRunnerOf(test)?.workers;
  // Where only whole packages have times, nothing says how their tests would spread.
  return test?.role === 'test' || way?.takes === 'file' ? way : undefined;
}

/** The segments in which a runner that can have several workers ran tests. */
export function listScalable({ segments }: Schedule): Segment[] {
  return segments.filter(findWayToScale);
}

export function countWorkers(schedule: Schedule): number {
  return maxBy(listScalable(schedule), ({ workers }) => workers.length);
}

/** Returns what gives the parts of a unit that are no set-up, and that more workers therefore do not repeat. */
export function makeOwnTimeFinder(segments: readonly Segment[]): (unit: Unit) => Interval[] {
  const byWorker = groupBy(
    segments.flatMap(({ setUps }) => setUps),
    ({ worker }) => worker,
  );
  const indexFor = memoize(
    (worker: Worker) => new IntervalIndex(byWorker.get(worker)?.flatMap(({ parts }) => parts) ?? []),
  );
  return (unit) => subtract([unit], indexFor(unit.worker).overlapping(unit));
}

/** What its runner would hand out. With several workers, the real run has shown that. */
function listBatches(segment: Segment): Unit[][] {
  if (segment.workers.length > 1 || findWayToScale(segment)?.takes === 'test') return segment.batches;
  return [...groupBy(segment.batches.flat(), ({ test }) => findUnitOfWork(test) ?? test).values()];
}

export function countBatches(schedule: Schedule): number {
  return maxBy(listScalable(schedule), (segment) => listBatches(segment).length);
}

function changeScalable(schedule: Schedule, change: (segment: Segment) => Segment): Schedule {
  return { ...schedule, segments: schedule.segments.map((one) => (findWayToScale(one) ? change(one) : one)) };
}

/** `launches` are the times in which a runner was running. Each worker repeats the set-ups of the tests that it takes. */
export function workers(count: number, launches: readonly Interval[]): Edit {
  const resize = (segment: Segment): Segment => {
    if (count === segment.workers.length) return segment;
    const launch = launches.find(({ start, end }) => start <= segment.start && segment.start <= end);
    // A run that had several workers has these costs in its times already.
    const { startAgain, pauseSeconds: pause = 0 } =
      (segment.workers.length === 1 ? findWayToScale(segment) : undefined) ?? {};
    const delay = launch && startAgain ? segment.start - launch.start : 0;
    return { ...segment, batches: listBatches(segment), handOut: 'first-free', crew: { count, delay, pause } };
  };
  return { cuts: [], times: 1, apply: (schedule) => changeScalable(schedule, resize) };
}

/** A script that launches its runner again and again, as for each file, has this many launches running at a time. */
export function launchesAtOnce(count: number, launches: readonly Interval[]): Edit {
  const apply = (schedule: Schedule): Schedule => {
    const alone = new IntervalIndex(schedule.segments.filter(({ workers: own }) => own.length === 1));
    const units = mapDefined(launches, (launch) => {
      const first = alone.overlapping(launch).find(({ batches }) => batches.length > 0)?.batches[0]?.[0];
      return first && { ...first, ...launch, scopes: [] };
    });
    const [first, second] = units;
    if (!first || !second || units.some(({ worker }) => worker !== first.worker)) return schedule;
    const whole = { start: first.start, end: maxBy(units, ({ end }) => end) };
    const others = schedule.segments.flatMap((segment) => {
      const rest = subtract([segment], [whole]);
      return rest.map((time) => ({ ...segment, ...time }));
    });
    const batches = units.map((unit) => [unit]);
    const together: Segment = {
      ...whole,
      workers: [first.worker],
      batches,
      handOut: 'first-free',
      setUps: [],
      crew: { count },
    };
    return { ...schedule, segments: [...others, together] };
  };
  return { cuts: [], times: 1, apply };
}

/** The schedule of each shard, if the tests are split evenly by their times. Each repeats all that is not a test. */
export function shards(count: number, schedule: Schedule): Schedule[] {
  const batchesOf = new Map(listScalable(schedule).map((segment) => [segment, listBatches(segment)]));
  const findOwnTime = makeOwnTimeFinder([...batchesOf.keys()]);
  const measure = memoize((batch: readonly Unit[]) => sumBy(batch.flatMap(findOwnTime), intervalLength));
  const shares = Array.from({ length: count }, () => ({ seconds: 0, batches: new Set<Unit[]>() }));
  for (const batch of largest([...batchesOf.values()].flat(), Infinity, measure)) {
    for (const share of largest(shares, 1, ({ seconds }) => -seconds)) {
      share.seconds += measure(batch);
      share.batches.add(batch);
    }
  }
  return shares.map((share) =>
    changeScalable(schedule, (segment) => ({
      ...segment,
      batches: (batchesOf.get(segment) ?? []).filter((batch) => share.batches.has(batch)),
      handOut: 'first-free',
      crew: { count: segment.workers.length },
    })),
  );
}

/** The run ends with the slowest of its shards. */
export function slowestShard(count: number): Edit {
  return { cuts: [], times: 1, apply: (schedule) => largest(shards(count, schedule), 1, simulate)[0] ?? schedule };
}
