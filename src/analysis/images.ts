// The builds and pulls of a run, and what each image or service cost.
import { normaliseImage } from '../docker/image.js';
import { groupBy, sumBy, unique } from '../model/collections.js';
import { busyTime } from '../model/intervals.js';
import type { Activity } from '../model/kinds.js';
import { type Entry, listActivities } from '../model/profile.js';
import type { Life } from './lives.js';

export interface Build {
  entry: Entry;
  build: Activity<'build'>;
  steps: Activity<'build-step'>[];
}

/** A figure is undefined where nothing of its kind was seen. */
export interface ImageRow {
  title: string;
  images: string[];
  starts: number;
  pull: number | undefined;
  build: number | undefined;
  /** These two are for one container, on average. */
  ready: number | undefined;
  stop: number | undefined;
  cpu: number | undefined;
}

function byStart<T extends { start_s?: number | undefined }>(a: T, b: T): number {
  return (a.start_s ?? 0) - (b.start_s ?? 0);
}

export function listPulls(entries: readonly Entry[]): Activity<'pull'>[] {
  return entries.flatMap((entry) => listActivities(entry, 'pull')).sort(byStart);
}

export function listBuilds(entries: readonly Entry[]): Build[] {
  const builds = entries.flatMap((entry) => {
    const steps = groupBy(listActivities(entry, 'build-step').sort(byStart), ({ parent }) => parent);
    return listActivities(entry, 'build').map((build) => ({
      entry,
      build,
      steps: (build.id === undefined ? undefined : steps.get(build.id)) ?? [],
    }));
  });
  return builds.sort((a, b) => byStart(a.build, b.build));
}

/** A pull or a build goes to the first row that uses its image, or gets a row of its own. */
export function groupByImage(lives: readonly Life[], entries: readonly Entry[]): ImageRow[] {
  const started = lives.filter(({ container }) => container.started_s !== undefined);
  const byTitle = groupBy(started, ({ title }) => title);
  const users = groupBy(started, ({ container }) => normaliseImage(container.image));
  const findTitle = (image = '') => users.get(normaliseImage(image))?.[0].title ?? image;
  const pulls = groupBy(listPulls(entries), ({ image }) => findTitle(image));
  const builds = groupBy(
    listBuilds(entries).map(({ build }) => build),
    ({ image, service }) => service ?? findTitle(image),
  );
  const ifAny = (values: readonly number[], combine: (all: readonly number[]) => number) =>
    values.length > 0 ? combine(values) : undefined;
  const sum = (values: readonly number[]): number => sumBy(values, Number);
  const mean = (values: readonly number[]): number => sum(values) / values.length;
  const lengths = (all: readonly { duration_s: number }[] = []): number[] => all.map(({ duration_s }) => duration_s);
  return unique([...byTitle.keys(), ...pulls.keys(), ...builds.keys()])
    .filter(Boolean)
    .map((title) => {
      const own = byTitle.get(title) ?? [];
      return {
        title,
        images: unique(own.map(({ container }) => container.image)),
        starts: own.length,
        pull: ifAny(lengths(pulls.get(title)), sum),
        build: ifAny(lengths(builds.get(title)), sum),
        ready: ifAny(
          own.flatMap(({ ready, container }) => ready?.seconds ?? container.entrypoint_s ?? []),
          mean,
        ),
        stop: ifAny(
          own.flatMap(({ shutdown }) => (shutdown.length > 0 ? busyTime(shutdown) : [])),
          mean,
        ),
        cpu: ifAny(
          own.flatMap(({ container }) => container.cpu_s ?? []),
          sum,
        ),
      };
    });
}
