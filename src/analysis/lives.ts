// What each container was to the suite: when it was ready, and whether the suite waited for it to start or to end.
import { does, isCompose } from '../docker/operations.js';
import { groupBy } from '../model/collections.js';
import { type Interval, toIntervals, union } from '../model/intervals.js';
import { type Container, type Entry, JOB_SERVICES } from '../model/profile.js';
import type { Patterns } from './patterns/index.js';
import { isCall, isOrdered, type PlacedCall } from './patterns/sequences.js';
import { findWait, type Wait } from './patterns/waits.js';

export interface Life {
  container: Container;
  /** What people call it: its compose service, or else its image. */
  title: string;
  creator: PlacedCall | undefined;
  /** Who waited for it: its creator's entry, or the one in which the runner started a job's services. */
  entry: Entry | undefined;
  /** How long after its start it was ready, and what showed that. */
  ready?: { seconds: number; by: 'health' | 'poll' | 'log' | 'port' } | undefined;
  /** When the suite's wait for it ended, in success or not. */
  waitedUntil?: number | undefined;
  /** From its start for as long as anything waited for it to be ready. */
  startup?: Interval | undefined;
  /** When it ran, if the suite was waiting for it to end. */
  foreground?: Interval | undefined;
  /** The calls that name it, in order, apart from the one that made it. */
  calls: PlacedCall[];
  /** When it was being stopped, killed or removed. */
  shutdown: Interval[];
}

/** A call may return a moment before the engine tells that its container has ended. */
const EXIT_SLACK_S = 0.1;

function findForeground(
  container: Container,
  creator: PlacedCall | undefined,
  wait: Wait | undefined,
  patterns: Patterns,
): Interval | undefined {
  const { started_s: start, running_s, exited, service } = container;
  if (start === undefined) return undefined;
  const { operation, detached, stream } = creator?.activity ?? {};
  if (creator && operation === 'run' && !detached && !stream)
    return { start, end: Math.min(start + (running_s ?? Infinity), creator.end) };
  const end = start + (running_s ?? 0);
  if (!exited) return undefined;
  if (!creator || (wait && !wait.isUnaimed && end <= wait.end + EXIT_SLACK_S)) return { start, end };
  const calls = patterns.sequences.callsBeside(creator.entry).overlapping({ start: end - EXIT_SLACK_S, end });
  const isAboutIt = (call: PlacedCall): boolean =>
    call === creator ||
    (isCompose(call.activity.operation) ? service !== undefined : patterns.findContainers(call).includes(container));
  return calls.some(isAboutIt) ? { start, end } : undefined;
}

/** A poll that ends before the first health check has passed was not waiting for that. */
function findReadiness(container: Container, wait: Wait | undefined, isAlone: boolean): Life['ready'] {
  const { started_s = 0, time_to_healthy_s: healthy, time_to_listen_s: listens } = container;
  const isTelling = wait?.succeeded && (isAlone || !wait.isUnaimed || listens === undefined);
  const waited = isTelling ? { seconds: Math.max(0, wait.end - started_s), by: wait.by } : undefined;
  if (healthy !== undefined && healthy <= (waited?.seconds ?? Infinity)) return { seconds: healthy, by: 'health' };
  return waited ?? (listens === undefined ? undefined : { seconds: listens, by: 'port' });
}

/** Compose waits for a health check if its call goes on until that has passed. */
function findStartup(container: Container, creator: PlacedCall | undefined, wait: Wait | undefined): Life['startup'] {
  const { started_s: start = 0, time_to_healthy_s: healthy = Infinity } = container;
  const end =
    wait?.end ?? (creator && !creator.activity.stream && start + healthy <= creator.end ? start + healthy : 0);
  return end > start ? { start, end } : undefined;
}

function findShutdown({ stops }: Container, calls: readonly PlacedCall[]): Interval[] {
  const isEnding = ({ activity: { operation, stream } }: PlacedCall): boolean =>
    !stream && does(operation, 'stops', 'kills', 'removes') && !does(operation, 'starts');
  return union([...toIntervals(stops), ...calls.filter(isEnding)]);
}

export function findLives(patterns: Patterns): Life[] {
  const siblings = groupBy(patterns.containers, (container) => patterns.findCreator(container));
  const named = patterns.containers.length > 0 ? patterns.sequences.select(isCall).filter(isOrdered) : [];
  const uses = groupBy(
    named.flatMap((call) => patterns.findContainers(call).map((container) => ({ call, container }))),
    ({ container }) => container,
  );
  return patterns.containers.map((container) => {
    const creator = patterns.findCreator(container);
    const calls = (uses.get(container) ?? []).flatMap(({ call }) => (call === creator ? [] : call));
    calls.sort((a, b) => a.start - b.start);
    const wait =
      creator && container.started_s !== undefined ? findWait(container, creator, calls, patterns) : undefined;
    const title = container.service ?? container.image;
    const life = { container, title, creator, entry: creator?.entry, calls, shutdown: findShutdown(container, calls) };
    if (container.runner_waited_s !== undefined) {
      const { started_s: start = 0, runner_waited_s } = container;
      const entry = patterns.sequences.entries.find(({ name }) => name === JOB_SERVICES);
      const [startup, ready] = [{ start, end: start + runner_waited_s }, findReadiness(container, undefined, true)];
      return { ...life, entry, ready, startup, waitedUntil: startup.end };
    }
    const foreground = findForeground(container, creator, wait, patterns);
    if (foreground) return { ...life, foreground };
    const ready = findReadiness(container, wait, siblings.get(creator)?.length === 1);
    // Of several that one call started, one that gave no sign of its own is not the one that an unaimed poll waited for.
    const isGuess = wait?.isUnaimed && siblings.get(creator)?.length !== 1 && ready?.by === wait.by;
    const startup = findStartup(container, creator, wait);
    return { ...life, ready: isGuess ? undefined : ready, waitedUntil: wait?.end, startup };
  });
}
