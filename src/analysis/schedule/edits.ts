// The changes that a fix can make to a schedule. A rule picks the tasks, and `simulate` says what the change gains.
import { groupBy, largest, memoize, only, rememberFor, sumBy, unique } from '../../model/collections.js';
import { clip, IntervalIndex, intervalLength, subtract } from '../../model/intervals.js';
import type { Activity } from '../../model/kinds.js';
import { type Entry, findTestFile } from '../../model/profile.js';
import { findUnitOfWork } from '../../runners/unhooked.js';
import type { Scope } from '../../runners/runner.js';
import type { Life } from '../lives/life.js';
import { inOneFlow, type Stretch } from '../patterns/sequences.js';
import { nameScope } from './build.js';
import type { Schedule, Segment, SetUp, Task, Unit, Worker } from './schedule.js';

/** Picks a stretch of tasks: those of one activity, those of some containers, or with neither all that its entry did. */
export interface Cut extends Stretch {
  activity?: Activity;
  lives?: readonly Life[];
}

export interface Edit {
  /** The time that it takes away. One that only changes who runs what has none. */
  cuts: Cut[];
  /** On how many occasions it does so. */
  times: number;
  apply(schedule: Schedule): Schedule;
}

/** One of several times that the same work was done. Its first cut lasts until the work could be used. */
export interface Occasion {
  cuts: [Cut, ...Cut[]];
  /** The first test that it served. */
  test?: Entry;
}

interface Sharing {
  scope: Scope;
  /** How many of each group are needed at once. */
  copies?: number;
  /** What each occasion still costs when it uses what is shared. */
  reuseSeconds?: number;
}

const indexSegments = rememberFor((segments: Segment[]) => new IntervalIndex(segments));

function isPicked({ source }: Task, cut: Cut): boolean {
  if (!source) return true;
  const { activity, lives } = cut;
  if (activity && source.lineage.includes(activity)) return true;
  if (!lives) return !activity && inOneFlow(cut, source);
  // A sleep or a probe that names no container is a part of the wait for this one.
  const isUnaimed = source.lives.length === 0 && source.lineage.length === 1 && inOneFlow(cut, source);
  return isUnaimed || source.lives.some((life) => lives.includes(life));
}

function findWorkers({ segments }: Schedule, stretch: Stretch): Worker[] {
  const during = indexSegments(segments).overlapping(stretch);
  return unique(during.flatMap(({ workers }) => workers.filter(({ waitsFor }) => waitsFor(stretch.entry.worker))));
}

export function pickTasks(schedule: Schedule, cut: Cut): Task[] {
  return findWorkers(schedule, cut)
    .flatMap(({ tasksByTime }) => tasksByTime.overlapping(cut))
    .filter((task) => task.start < cut.end && cut.start < task.end && isPicked(task, cut));
}

function removeTime(schedule: Schedule, cuts: readonly Cut[]): Schedule {
  const parts = cuts.flatMap((cut) =>
    pickTasks(schedule, cut).map((task) => ({
      task,
      start: Math.max(task.start, cut.start),
      end: Math.min(task.end, cut.end),
    })),
  );
  const removed = new Map(schedule.removed);
  for (const [task, own] of groupBy(parts, (part) => part.task))
    removed.set(task, [...(removed.get(task) ?? []), ...own]);
  return { ...schedule, removed };
}

/** Less time, or none. */
export function shorten(all: readonly Cut[], times?: number): Edit {
  const cuts = all.filter(intervalLength);
  return { cuts, times: times ?? cuts.length, apply: (schedule) => removeTime(schedule, cuts) };
}

/** Both as one edit. Their occasions are not alike, so they are not counted. */
export function combine(first: Edit, second: Edit): Edit {
  return { cuts: [...first.cuts, ...second.cuts], times: 1, apply: (schedule) => second.apply(first.apply(schedule)) };
}

/** Leaves the first `seconds` of these cuts in the run. */
function spare(cuts: readonly Cut[], seconds: number): Cut[] {
  let left = seconds;
  return cuts.map((cut) => {
    const spared = Math.min(left, intervalLength(cut));
    left -= spared;
    return { ...cut, start: cut.start + spared };
  });
}

/** What stays becomes a set-up, which any other worker that takes one of its tests has to repeat. */
function makeHoister(kept: readonly Occasion[], scope: Scope): (segment: Segment) => Segment {
  const keyFor = memoize((file: string | undefined) => ({ file }));
  const cuts = new IntervalIndex(kept.flatMap(({ cuts: own, test }) => own.map((cut) => ({ ...cut, test }))));
  return (segment) => {
    const added: SetUp[] = [];
    for (const [test, own] of groupBy(cuts.overlapping(segment), (cut) => cut.test)) {
      const worker = only(segment.workers) ?? segment.workers.find(({ name }) => name === test?.worker);
      if (!test || !worker) continue;
      const known = segment.setUps.flatMap((one) => (one.worker === worker ? one.parts : []));
      const parts = subtract(clip(segment, new IntervalIndex(own)), known);
      const key = keyFor(scope === 'file' ? findTestFile(test) : undefined);
      if (parts.length > 0) added.push({ key, scope: nameScope(scope, test), worker, parts });
    }
    return { ...segment, setUps: [...segment.setUps, ...added] };
  };
}

/** In each group the first occasion stays, and the others use what it made. */
export function once(groups: readonly Occasion[][], { scope, copies = 1, reuseSeconds = 0 }: Sharing): Edit {
  const kept = groups.flatMap((group) => {
    const first = group[0]?.cuts[0];
    // A worker that was at it meanwhile would have to wait for the first instead.
    const isBeside = ({ cuts: [own] }: Occasion): boolean =>
      first !== undefined && own.entry.worker !== first.entry.worker && own.start < first.end && first.start < own.end;
    return group.filter((occasion, index) => index < copies || isBeside(occasion));
  });
  const staying = new Set(kept);
  const repeats = groups.flat().filter((occasion) => !staying.has(occasion));
  const cost = (reuseSeconds * (repeats.length + staying.size)) / repeats.length;
  const { cuts, times } = shorten(
    repeats.flatMap((repeat) => spare(repeat.cuts, cost)),
    repeats.length,
  );
  const hoist = makeHoister(kept, scope);
  const apply = (schedule: Schedule) => ({ ...removeTime(schedule, cuts), segments: schedule.segments.map(hoist) });
  return { cuts, times, apply };
}

/**
 * In each group all go on at once. It then takes as long as its longest, or as the cores need for all of it, and the rest
 * of the time goes.
 */
export function sideBySide(groups: readonly Cut[][], measureCpu: Schedule['measureCpu']): Edit {
  const cuts = groups.flatMap((group) => {
    const longestFirst = largest(group, Infinity, intervalLength);
    const longest = sumBy(longestFirst.slice(0, 1), intervalLength);
    return spare(longestFirst, Math.max(longest, measureCpu ? sumBy(group, measureCpu) : 0));
  });
  return shorten(cuts);
}

function isOfFile([unit]: readonly Unit[], file: string): boolean {
  return unit !== undefined && findUnitOfWork(unit.test) === file;
}

/** Changes the batches of each segment that has this file. Those are then handed to the worker that is free first. */
function handOutAgain(file: string, change: (batches: Unit[][]) => Unit[][]): Edit {
  const edit = (segment: Segment): Segment =>
    segment.workers.length > 1 && segment.batches.some((batch) => isOfFile(batch, file))
      ? { ...segment, handOut: 'first-free', batches: change(segment.batches) }
      : segment;
  return { cuts: [], times: 1, apply: (schedule) => ({ ...schedule, segments: schedule.segments.map(edit) }) };
}

/** Any worker may take any test of the file. */
export function spread(file: string): Edit {
  const split = (batch: Unit[]): Unit[][] => (isOfFile(batch, file) ? batch.map((unit) => [unit]) : [batch]);
  return handOutAgain(file, (batches) => batches.flatMap(split));
}

/** The file is handed out before all others. */
export function startFirst(file: string): Edit {
  const rank = (batch: Unit[]): number => (isOfFile(batch, file) ? 0 : 1);
  return handOutAgain(file, (batches) => batches.toSorted((a, b) => rank(a) - rank(b)));
}
