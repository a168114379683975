// Stops that take long: `stop-timeout` where the engine had to kill the container, and `slow-stop` where it did not.
import { parseRequest } from '../../../docker/engine-api.js';
import { does, isCompose } from '../../../docker/operations.js';
import { groupBy, maxBy, median, unique } from '../../../model/collections.js';
import { IntervalIndex, intervalLength, toInterval } from '../../../model/intervals.js';
import { hasFailed } from '../../../model/kinds.js';
import { formatLocation } from '../../../model/location.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import type { Life } from '../../lives.js';
import { findLocation, type PlacedCall } from '../../patterns/sequences.js';
import type { Cut } from '../../replay/index.js';
import type { Proposal, RuleInput } from '../finding.js';
import { atService, atTest } from '../places.js';

const DEFAULT_GRACE_S = 10;
/** The times of events are not exact, so a whole grace period can seem this much short. */
const EVENT_JITTER_S = 0.15;
const SLOW_STOP_S = 1;
/** The engine takes about this long to end a container that it kills. */
const KILL_S = 0.15;

interface Stop extends Cut {
  call: PlacedCall;
  life?: Life;
  killed: boolean;
}

/** A container that is started again or looked at afterwards may be there to have its shutdown tested. */
function isUsedAfter({ calls }: Life, call: PlacedCall): boolean {
  const later = calls.filter(({ start }) => start >= call.end);
  return does(call.activity.operation, 'starts') || later.some(({ activity }) => !does(activity.operation, 'removes'));
}

function findStops({ patterns, lives }: RuleInput): Stop[] {
  const seen = new IntervalIndex(
    lives.flatMap((life) => life.container.stops.map((stop) => ({ ...toInterval(stop), ...stop, life }))),
  );
  const taken = new Set<object>();
  const stopsOf = (call: PlacedCall): Stop[] => {
    const { entry, activity } = call;
    const named = patterns.findContainers(call);
    const confirmed = seen.overlapping(call).filter(({ life: { creator, container }, start }) => {
      const isOurs = isCompose(activity.operation)
        ? container.service !== undefined || (creator && isCompose(creator.activity.operation))
        : named.includes(container);
      return (
        isOurs &&
        start >= call.start &&
        (named.length > 0 || !creator || creator.entry.worker === entry.worker || creator.entry.worker === undefined)
      );
    });
    const mayStop = does(activity.operation, 'may-stop');
    if (!mayStop && named.length + confirmed.length === 0) {
      const grace = activity.grace_s ?? DEFAULT_GRACE_S;
      return intervalLength(call) >= grace ? [{ ...call, end: call.start + grace, call, killed: true }] : [];
    }
    // A `compose up` in the background is still going on while a `compose down` stops its containers.
    const own = confirmed.filter((stop) => !(mayStop && taken.has(stop)));
    for (const stop of own) taken.add(stop);
    return own.flatMap(({ start, end, duration_s, grace_s: waited = duration_s, killed, life }) => {
      const stop = { entry, start, containers: [life.container], call, life, killed };
      // A container can have a grace period of its own, always in whole seconds.
      const grace = Math.min(activity.grace_s ?? Infinity, Math.floor(waited + EVENT_JITTER_S));
      if (killed) return { ...stop, end: start + grace };
      return duration_s < SLOW_STOP_S || isUsedAfter(life, call) ? [] : { ...stop, end: end - KILL_S };
    });
  };
  return [
    ...patterns.sequences.callsThat('stops').filter(({ activity }) => !hasFailed(activity)),
    // Their exit code may be that of the tests which they ran.
    ...patterns.sequences.callsThat('may-stop').filter(({ activity }) => !activity.unfinished),
  ]
    .filter(({ activity }) => !activity.stream)
    .flatMap(stopsOf)
    .filter((stop) => intervalLength(stop) > 0);
}

function propose(same: [Stop, ...Stop[]]): Proposal {
  const [{ life, call, killed }] = same;
  const calls = unique(same.map((stop) => stop.call));
  const stops = calls.length === 1 ? quote(call.activity.operation) : pluralize(calls.length, 'stop');
  const isService = isCompose(call.activity.operation);
  const common = {
    ...(life && isService ? atService(life, calls) : atTest(calls)),
    subject: life?.title,
    cuts: same,
    size: { kind: 'estimate', times: calls.length } as const,
  };
  if (!killed)
    return {
      ...common,
      rule: 'slow-stop',
      title: (names) => `Do not wait for ${names} to shut down`,
      evidence: `${stops} waited ${formatDuration(median(same.map(intervalLength)) + KILL_S)} for it to exit after its signal, and nothing used it afterwards.`,
      fix: `Where its data is thrown away, kill it: ${isService ? 'set `stop_grace_period: 0s` on the service' : 'use `docker rm -f`, or a stop timeout of 0'}.`,
    };
  const isFromSdk = parseRequest(call.activity) !== undefined;
  const vary = same.some((stop) => formatDuration(intervalLength(stop)) !== formatDuration(intervalLength(same[0])));
  const grace = `${vary ? 'up to ' : ''}${formatDuration(maxBy(same, intervalLength))}`;
  return {
    ...common,
    rule: 'stop-timeout',
    title: (names) => `Make ${names || 'the container'} exit on SIGTERM`,
    evidence: `${stops} waited out a grace period of ${grace}${life ? ', and the engine then sent SIGKILL' : ''}.`,
    fix: isService
      ? 'Set `init: true` on the service, or handle the signal. Where the shutdown is not under test, `stop_grace_period: 0s` does too.'
      : `Run it with ${isFromSdk ? "the SDK's `init` option" : '`--init`'}, or handle the signal. Where the shutdown is not under test, use \`docker rm -f\` or a stop timeout of 0.`,
  };
}

export function slowStop(input: RuleInput): Proposal[] {
  const keyOf = ({ life, call, killed }: Stop): string =>
    JSON.stringify([killed, isCompose(call.activity.operation), life?.title ?? formatLocation(findLocation(call))]);
  return [...groupBy(findStops(input), keyOf).values()].map(propose);
}
