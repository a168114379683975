// Time by step, for a job that the job action recorded.
import type { Analysis } from '../../analysis/analysis.js';
import { isCall } from '../../analysis/patterns/sequences.js';
import { groupBy, largest, sumBy } from '../../model/collections.js';
import { IntervalIndex, intervalLength, toInterval } from '../../model/intervals.js';
import { JOB_SERVICES, type JobStep } from '../../model/profile.js';
import { type Block, code, message, paragraph, section, table } from '../document.js';
import { nameCause } from './causes.js';
import { counts, durations, shareBar } from './cells.js';

export function jobSteps({ run, causes, patterns, entries }: Analysis): Block[] {
  const { job_steps: steps = [], elapsed_s } = run ?? {};
  const services = entries.find(({ name }) => name === JOB_SERVICES)?.spans ?? [];
  const rows: JobStep[] = [...services.map((span) => ({ id: '', name: 'Starting the services', ...span })), ...steps];
  const pieces = new IntervalIndex(steps.length > 0 ? (causes?.pieces ?? []) : []);
  const calls = new IntervalIndex(steps.length > 0 ? patterns.sequences.select(isCall) : []);
  const describeMain = (step: JobStep): string => {
    const { start, end } = toInterval(step);
    const within = pieces.overlapping({ start, end }).map((piece) => ({
      cause: piece.cause,
      seconds: intervalLength({ start: Math.max(start, piece.start), end: Math.min(end, piece.end) }),
    }));
    const [main] = largest(groupBy(within, ({ cause }) => cause).values(), 1, (own) =>
      sumBy(own, (one) => one.seconds),
    );
    return step.unrelated ? 'Neither docker nor tests' : main ? nameCause(main[0].cause) : '';
  };
  const countCalls = (step: JobStep): number | undefined =>
    calls.overlapping(toInterval(step)).filter(({ start }) => start >= step.start_s && start < toInterval(step).end)
      .length || undefined;
  const shown = table(rows, [
    { title: 'Step', cell: ({ id, name }) => name ?? code(id) },
    durations('Elapsed', ({ duration_s }) => duration_s),
    { title: 'Share', optional: true, cell: ({ duration_s }) => shareBar(duration_s, elapsed_s ?? 0) },
    counts('Docker calls', countCalls, true),
    { title: 'Mostly', cell: describeMain },
  ]);
  const hint = 'Steps are shown by their ids. For their names, give the job the permission `actions: read`.';
  const isUnnamed = steps.length > 0 && steps.every(({ name }) => name === null);
  return section('Time by step', [...shown, ...(isUnnamed ? [paragraph(...message(hint))] : [])]);
}
