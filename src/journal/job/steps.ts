// The steps of a job, out of the sightings of their processes and the names that GitHub gave.
import { largest } from '../../model/collections.js';
import { contains, type Interval, IntervalIndex, toInterval, toIntervals } from '../../model/intervals.js';
import type { Container, Entry, JobStep } from '../../model/profile.js';
import type { Journal } from '../journal.js';

type Sighted = Interval & { id: string };

/** GitHub gives whole seconds, and a step's process starts a moment after the step. */
const NAME_SLACK_S = 1.5;
/** The sample in which a test runner is first seen can begin in the step before. */
const SAMPLE_SLACK_S = 0.15;

/** A process that an earlier step left behind still has that step's id, so only the runner can start a step again. */
function findSighted(journal: Journal, ownStep: string): Sighted[] {
  const sightings = [
    ...journal.all('step').map(({ name, t, epoch = '', by_runner }) => ({
      id: name,
      // bash writes the decimal mark of its locale.
      start: t ?? journal.toClock(parseFloat(epoch.replace(',', '.')) * 1000),
      by_runner,
    })),
    ...journal.all('exec').map(({ env, t }) => ({ id: env.GITHUB_ACTION ?? ownStep, start: t, by_runner: false })),
  ].filter(({ id, start }) => id !== ownStep && contains(journal.window, start));
  const steps: Sighted[] = [];
  const seen = new Set<string>();
  for (const { id, start, by_runner } of sightings.sort((a, b) => a.start - b.start)) {
    const last = steps.at(-1);
    if (id === last?.id || (seen.has(id) && !by_runner)) continue;
    if (last) last.end = start;
    steps.push({ id, start, end: journal.window.end });
    seen.add(id);
  }
  return steps;
}

/** Both lists are in order. Each step takes the name, of those after the last one taken, whose times fit it best. */
function findNames(steps: readonly Sighted[], journal: Journal): (string | undefined)[] {
  let left = journal.all('step-name').map(({ name, start_ms, end_ms }) => ({
    name,
    start: journal.toClock(start_ms),
    end: end_ms === undefined ? undefined : journal.toClock(end_ms),
  }));
  const wholeSecond = (time: number): number => journal.toClock(Math.floor(journal.toEpoch(time) / 1000) * 1000);
  return steps.map((step) => {
    const near = left.filter(({ start }) => Math.abs(step.start - start) <= NAME_SLACK_S);
    const misfit = ({ start, end = step.end }: (typeof left)[number]): number =>
      Math.round(Math.abs(wholeSecond(step.start) - start) + Math.abs(wholeSecond(step.end) - end));
    const [best] = largest(near, 1, (one) => -misfit(one));
    if (best) left = left.slice(left.indexOf(best) + 1);
    return best?.name;
  });
}

/**
 * A step is about docker or tests if it made a call or a container, ran a test runner, or slept while a container was up. The sleeps
 * and the idle time of the other steps are removed, since they are no waits of the suite's.
 */
export function findJobSteps(
  journal: Journal,
  entries: readonly Entry[],
  containers: readonly Container[],
  runnerPeriods: readonly Interval[],
): JobStep[] | undefined {
  const { job } = journal.suite;
  if (!job) return undefined;
  const up = new IntervalIndex(
    containers.map(({ created_s, lifetime_s }) => toInterval({ start_s: created_s, duration_s: lifetime_s })),
  );
  const work = entries.flatMap(({ activities, spans = [], role }) => [
    ...activities.filter(({ kind, start_s = 0 }) => (kind === 'sleep' ? up.at(start_s).length > 0 : kind !== 'idle')),
    ...(role === 'test' ? spans : []),
  ]);
  // Under `sudo`, only the engine's events show that a step used docker.
  const changes = journal
    .all('container')
    .filter(({ action }) => journal.suite.own_engine && ['create', 'destroy'].includes(action));
  const starts = new IntervalIndex([
    ...toIntervals(work).map(({ start }) => ({ start, end: start })),
    ...changes.map(({ t }) => ({ start: journal.offset(t), end: journal.offset(t) })),
    ...runnerPeriods.map(({ start, end }) => ({ start: Math.min(end, start + SAMPLE_SLACK_S), end })),
  ]);
  const sighted = findSighted(journal, job.own_step);
  const names = findNames(sighted, journal);
  const steps = sighted.map((step, index): JobStep => {
    const timing = journal.timing(step);
    const own = toInterval(timing);
    const unrelated = !starts.overlapping(own).some(({ start }) => start < own.end) || undefined;
    return { id: step.id, name: names[index] ?? null, ...timing, unrelated };
  });
  const related = new IntervalIndex(toIntervals(steps.filter(({ unrelated }) => !unrelated)));
  for (const entry of entries) {
    entry.activities = entry.activities.filter(
      (one) => (one.kind !== 'sleep' && one.kind !== 'idle') || related.at(middleOf(toInterval(one))).length > 0,
    );
  }
  return steps;
}

function middleOf({ start, end }: Interval): number {
  return (start + end) / 2;
}
