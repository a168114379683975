// Plays the run again without some of its time, on the same workers, to see what the clock would gain.
import { memoize, sumBy } from '../../model/collections.js';
import { busyTime, clip, type Interval, IntervalIndex, subtract, union } from '../../model/intervals.js';
import type { Life } from '../lives.js';
import type { Patterns } from '../patterns/index.js';
import { type Cut, makeFreeTimeFinder } from './cuts.js';
import { type Job, listJobs } from './jobs.js';

export type { Cut } from './cuts.js';

/** Jobs that overlap, directly or through others. What comes after them is taken to wait for them all. */
interface Stage extends Interval {
  jobs: Job[];
  isSerial: boolean;
}

function listStages(jobs: readonly Job[]): Stage[] {
  const stages: Stage[] = [];
  for (const job of jobs.toSorted((a, b) => a.start - b.start)) {
    const stage = stages.at(-1);
    if (!stage || job.start >= stage.end) stages.push({ start: job.start, end: job.end, jobs: [job], isSerial: true });
    else Object.assign(stage, { end: Math.max(stage.end, job.end), isSerial: false }).jobs.push(job);
  }
  return stages;
}

/** Each job goes to the worker that is free first, and takes with it the pause that came before it. */
function findEnd({ jobs }: Stage, findSaved: (job: Job, time: Interval) => number): number {
  const lastEnds = new Map<string | undefined, number>();
  const freeAt: number[] = [];
  for (const job of jobs) {
    const lastEnd = lastEnds.get(job.worker);
    const time = { start: lastEnd ?? job.start, end: job.end };
    const slot = lastEnd === undefined ? freeAt.push(job.start) - 1 : freeAt.indexOf(Math.min(...freeAt));
    freeAt[slot] = (freeAt[slot] ?? 0) + time.end - time.start - findSaved(job, time);
    lastEnds.set(job.worker, job.end);
  }
  return Math.max(...freeAt);
}

export class Replay {
  private readonly findFreeTime: ReturnType<typeof makeFreeTimeFinder>;
  private readonly stages: (byTest: boolean) => IntervalIndex<Stage>;
  /** A runner may hand out its jobs less well than the replay does, and no fix gets the credit for that. */
  private readonly usualEnd = memoize((stage: Stage) => findEnd(stage, () => 0));

  constructor(patterns: Patterns, lives: readonly Life[]) {
    this.findFreeTime = makeFreeTimeFinder(patterns, lives);
    this.stages = memoize((byTest) => new IntervalIndex(listStages(listJobs(patterns.sequences.entries, byTest))));
  }

  /** With `spreadsTests`, the fix also lets any worker take any test. */
  gain(cuts: readonly Cut[], spreadsTests = false): number {
    const free = this.findFreeTime(cuts);
    const indexes = new Map([...free].map(([worker, times]) => [worker, new IntervalIndex(times)]));
    const all = union([...free.values()].flat());
    const touched = spreadsTests ? [{ start: 0, end: Infinity }] : all;
    const stages = [...new Set(touched.flatMap((time) => this.stages(spreadsTests).overlapping(time)))];
    const inStages = sumBy(stages, (stage) => {
      const end = findEnd(stage, ({ worker, isPooled }, time) => {
        const own = [indexes.get(worker), isPooled || stage.isSerial ? indexes.get(undefined) : undefined];
        return busyTime(own.flatMap((index) => (index ? clip(time, index) : [])));
      });
      return Math.max(0, (spreadsTests ? stage.end : this.usualEnd(stage)) - end);
    });
    return inStages + busyTime(subtract(all, stages));
  }
}
