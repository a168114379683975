// Times mean something only within their run. Several runs are laid end to end as one.
import { sumBy, unique } from '../model/collections.js';
import type { Entry, Profile, Run } from '../model/profile.js';

function combine(runs: readonly Run[], first: Run): Run {
  const verdict = runs.find((run) => run.exit_code !== 0) ?? first;
  const before = runs.slice(0, runs.indexOf(verdict));
  return {
    ...verdict,
    id: first.id,
    arch: unique(runs.map((run) => run.arch)).join('+'),
    command: unique(runs.map((run) => run.command)).length === 1 ? first.command : null,
    elapsed_s: sumBy(runs, (run) => run.elapsed_s ?? 0),
    recorders: first.recorders.filter((name) => runs.every((run) => run.recorders.includes(name))),
    started_at: first.started_at,
    unexplained_containers: sumBy(runs, (run) => run.unexplained_containers ?? 0) || undefined,
    watched: runs.every((run) => run.watched)
      ? first.watched?.filter((kind) => runs.every((run) => run.watched?.includes(kind)))
      : undefined,
    short_of_cpu_s: sumBy(runs, (run) => run.short_of_cpu_s ?? 0) || undefined,
    short_of_disk_s: sumBy(runs, (run) => run.short_of_disk_s ?? 0) || undefined,
    interrupted: verdict.interrupted && {
      reason: verdict.interrupted.reason,
      at_s: verdict.interrupted.at_s + sumBy(before, (run) => run.elapsed_s ?? 0),
    },
  };
}

export function asOneRun(profile: Profile): Profile {
  const [first, second] = profile.runs;
  if (!first || !second) return profile;

  const offsets = new Map<string | undefined, number>();
  let offset = 0;
  for (const run of profile.runs) {
    offsets.set(run.id, offset);
    offset += run.elapsed_s ?? 0;
  }
  const shifted = <T extends { start_s?: number | undefined }>(item: T, by: number): T =>
    item.start_s === undefined ? item : { ...item, start_s: item.start_s + by };

  const moveEntry = (entry: Entry): Entry => {
    const by = offsets.get(entry.run_id) ?? 0;
    return {
      ...entry,
      spans: entry.spans?.map((span) => shifted(span, by)),
      activities: entry.activities.map((activity) => shifted(activity, by)),
    };
  };
  const periods = profile.runs.flatMap(({ id, runner_periods = [] }) =>
    runner_periods.map((one) => shifted(one, offsets.get(id) ?? 0)),
  );
  const steps = profile.runs.flatMap(({ id, job_steps = [] }) =>
    job_steps.map((one) => shifted(one, offsets.get(id) ?? 0)),
  );
  const lists = {
    runner_periods: periods.length > 0 ? periods : undefined,
    job_steps: steps.length > 0 ? steps : undefined,
  };
  return {
    ...profile,
    runs: [{ ...combine(profile.runs, first), ...lists }],
    tests: profile.tests.map(moveEntry),
    shared: profile.shared.map(moveEntry),
    containers: profile.containers.map((container) => {
      const by = offsets.get(container.run_id) ?? 0;
      return {
        ...container,
        created_s: container.created_s + by,
        started_s: container.started_s === undefined ? undefined : container.started_s + by,
        stops: container.stops.map((stop) => shifted(stop, by)),
        quiet: container.quiet?.map((period) => shifted(period, by)),
      };
    }),
  };
}
