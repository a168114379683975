// Which of the time that a fix takes away is really free. A worker that waits for two things needs both to go.
import { isCompose } from '../../docker/operations.js';
import { groupBy, memoize } from '../../model/collections.js';
import { type Interval, IntervalIndex, subtract, toInterval, toIntervals } from '../../model/intervals.js';
import type { Activity } from '../../model/kinds.js';
import type { Container, Entry } from '../../model/profile.js';
import type { Life } from '../lives.js';
import type { Patterns } from '../patterns/index.js';
import { inOneFlow, isCall, isOrdered, type Stretch } from '../patterns/sequences.js';

/** Time that a fix takes away: from one activity, from some containers, or with neither from all that its entry did. */
export interface Cut extends Stretch {
  activity?: Activity | undefined;
  containers?: readonly Container[] | undefined;
}

/** Something that a worker was waiting for. */
interface Wait extends Interval {
  entry: Entry;
  /** Its activity, and those that this is a part of. A container's own wait has none. */
  lineage: Activity[];
  containers: readonly Container[];
}

function listParts(entry: Entry): Wait[] {
  const wholes = new Map(entry.activities.flatMap((one) => (one.id === undefined ? [] : [[one.id, one] as const])));
  const trace = (part: Activity, depth = 0): Activity[] => {
    const whole = depth < 2 ? wholes.get(part.parent ?? NaN) : undefined;
    return [part, ...(whole ? trace(whole, depth + 1) : [])];
  };
  return entry.activities
    .filter(({ id, parent, start_s }) => id === undefined && parent !== undefined && start_s !== undefined)
    .map((part) => ({ ...toInterval(part), entry, lineage: trace(part), containers: [] }));
}

/** A call that has parts, or that compose makes, waits for nothing but its parts and its containers. */
function listWaits(patterns: Patterns, entries: readonly Entry[], lives: readonly Life[]): Wait[] {
  const own = patterns.sequences
    .ofEach(entries)
    .flat()
    .filter((placed) => isOrdered(placed) && !placed.activity.stream && placed.activity.id === undefined)
    .filter((placed) => !isCall(placed) || !isCompose(placed.activity.operation) || lives.length === 0)
    .map((placed) => ({
      ...placed,
      lineage: [placed.activity],
      containers: isCall(placed) ? patterns.findContainers(placed) : [],
    }));
  const ofContainers = lives.flatMap(({ container, entry, startup, foreground }) =>
    [startup ?? [], foreground ?? [], toIntervals(container.stops)]
      .flat()
      .flatMap((time) => (entry ? { ...time, entry, lineage: [], containers: [container] } : [])),
  );
  return [own, ofContainers, entries.flatMap(listParts)].flat();
}

function removes(cut: Cut, wait: Wait): boolean {
  const { activity, containers = [] } = cut;
  if (activity && wait.lineage.includes(activity)) return true;
  if (containers.length > 0) {
    const isUnaimed = wait.containers.length === 0 && wait.lineage.length === 1;
    return isUnaimed || wait.containers.some((container) => containers.includes(container));
  }
  // The wait for a container is made of calls and sleeps, so it shrinks with them.
  return activity ? wait.lineage.length === 0 && activity.parent === undefined : inOneFlow(cut, wait);
}

/** Returns what gives each worker's free time. */
export function makeFreeTimeFinder(patterns: Patterns, lives: readonly Life[]) {
  const entries = groupBy(patterns.sequences.entries, ({ worker }) => worker);
  const made = groupBy(lives, ({ entry }) => entry?.worker);
  const waitsOf = memoize(
    (worker: string | undefined) =>
      new IntervalIndex(listWaits(patterns, entries.get(worker) ?? [], made.get(worker) ?? [])),
  );
  return (all: readonly Cut[]): Map<string | undefined, Interval[]> => {
    const byWorker = [...groupBy(all, ({ entry }) => entry.worker)].map(([worker, cuts]) => {
      const index = new IntervalIndex(cuts);
      const met = new Set(cuts.flatMap((cut) => waitsOf(worker).overlapping(cut)));
      const left = [...met].flatMap((wait) =>
        subtract(
          [wait],
          index.overlapping(wait).filter((cut) => removes(cut, wait)),
        ),
      );
      return [worker, subtract(cuts, left)] as const;
    });
    return new Map(byWorker);
  };
}
