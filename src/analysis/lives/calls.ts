// Which calls are about a container, and which of those ended it.
import { parseRequest } from '../../docker/engine-api.js';
import { does, isCompose, onlyEnds } from '../../docker/operations.js';
import { groupBy } from '../../model/collections.js';
import { contains, type Interval, IntervalIndex, toInterval } from '../../model/intervals.js';
import type { Container } from '../../model/profile.js';
import type { Patterns } from '../patterns/index.js';
import { siteKey } from '../patterns/polls.js';
import { isCall, type PlacedCall } from '../patterns/sequences.js';
import type { Stop } from './life.js';

/** A call may return a moment before the engine tells that its container has ended. */
export const EXIT_SLACK_S = 0.1;

interface Service extends Interval {
  container: Container;
  worker: string | undefined;
}

/** The runner starts a job's `services:`, and compose knows nothing of them. */
function isOfCompose({ service, runner_waited_s }: Container, creator: PlacedCall | undefined): boolean {
  return creator ? isCompose(creator.activity.operation) : service !== undefined && runner_waited_s === undefined;
}

function endedDuring(call: PlacedCall, container: Container): boolean {
  const { created_s, lifetime_s, started_s = 0, running_s = Infinity, left_behind, stops } = container;
  const removed = left_behind ? Infinity : created_s + lifetime_s;
  const times = [started_s + running_s, removed, ...stops.map(({ start_s }) => start_s)];
  return times.some((time) => contains({ start: call.start, end: call.end + EXIT_SLACK_S }, time));
}

/** Compose names services or nothing. One that takes containers down is about those that then went down. */
function findServices(call: PlacedCall, services: IntervalIndex<Service>): Container[] {
  const { operation, argv } = call.activity;
  const existing = services
    .overlapping(call)
    .filter(({ worker }) => worker === undefined || call.entry.worker === undefined || worker === call.entry.worker)
    .map(({ container }) => container);
  if (onlyEnds(operation)) return existing.filter((container) => endedDuring(call, container));
  const words = new Set(argv.split(/[ :]/));
  const named = existing.filter(({ service = '' }) => words.has(service));
  return named.length > 0 ? named : existing;
}

/** The calls about each container, in order, apart from the one that made it. */
export function groupCallsByContainer(patterns: Patterns): Map<Container, PlacedCall[]> {
  const services = [...patterns.creators]
    .filter(([container, creator]) => isOfCompose(container, creator))
    .map(([container, creator]) => ({
      ...toInterval({ start_s: container.created_s, duration_s: container.lifetime_s }),
      container,
      worker: creator?.entry.worker,
    }));
  const index = new IntervalIndex(services);
  const calls = patterns.creators.size > 0 ? patterns.sequences.select(isCall) : [];
  const uses = calls
    .toSorted((a, b) => a.start - b.start)
    .flatMap((call) => {
      const containers = isCompose(call.activity.operation) ? findServices(call, index) : patterns.findContainers(call);
      return containers.filter((one) => patterns.creators.get(one) !== call).map((container) => ({ call, container }));
    });
  const byContainer = groupBy(uses, ({ container }) => container);
  return new Map([...byContainer].map(([container, own]) => [container, own.map(({ call }) => call)]));
}

/** A `compose up` in the foreground is still going on while a `compose down` stops its containers. */
export function listStops({ stops }: Container, calls: readonly PlacedCall[]): Stop[] {
  return stops.map((stop) => {
    const during = calls.filter((call) => !call.activity.stream && contains(call, stop.start_s));
    const call =
      during.find(({ activity }) => does(activity.operation, 'stops')) ??
      during.find(({ activity }) => does(activity.operation, 'may-stop'));
    return { ...toInterval(stop), killed: stop.killed, grace: stop.grace_s ?? stop.duration_s, call };
  });
}

/** A teardown may save the log, and an SDK asks for a container's state between its own kill and its removal. */
function isPartOfEnding(call: PlacedCall, last: PlacedCall): boolean {
  const { operation, phase } = call.activity;
  if (onlyEnds(operation) || phase === 'teardown') return true;
  const isSdksOwn = parseRequest(call.activity) !== undefined && siteKey(call) === siteKey(last);
  return isSdksOwn && (operation === 'inspect' || operation === 'wait');
}

export function findEnding(calls: readonly PlacedCall[]): PlacedCall[] {
  const waitedFor = calls.filter(({ activity }) => !activity.stream);
  const last = waitedFor.at(-1);
  const tail = last ? waitedFor.slice(waitedFor.findLastIndex((call) => !isPartOfEnding(call, last)) + 1) : [];
  const first = tail.findIndex(({ activity }) => onlyEnds(activity.operation));
  return first < 0 ? [] : tail.slice(first);
}
