import { does, isCompose } from '../../../docker/operations.js';
import { groupBy, maxBy, unique } from '../../../model/collections.js';
import { IntervalIndex, intervalLength, toInterval } from '../../../model/intervals.js';
import { hasFailed } from '../../../model/kinds.js';
import { formatLocation } from '../../../model/location.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import type { Patterns } from '../../patterns/index.js';
import { findLocation, findMainLocation, type PlacedCall, type Stretch } from '../../patterns/sequences.js';
import type { Proposal } from '../finding.js';

const DEFAULT_GRACE_S = 10;
/** The times of events are not exact, so a whole grace period can seem this much short. */
const EVENT_JITTER_S = 0.15;

interface Wait extends Stretch {
  placed: PlacedCall;
  image?: string;
}

export function stopTimeout(patterns: Patterns): Proposal[] {
  const stops = new IntervalIndex(
    patterns.containers.flatMap((container) =>
      container.stops.map((stop) => ({ ...toInterval(stop), ...stop, container })),
    ),
  );
  const eventsWereOn = patterns.containers.length > 0;

  const claimed = new Set<object>();

  const waitsOf = (placed: PlacedCall): Wait[] => {
    const { grace_s, operation } = placed.activity;
    const named = patterns.findContainers(placed);
    const confirmed = stops.overlapping(placed).filter(({ container, start }) => {
      const creator = patterns.findCreator(container);
      const isOurs = isCompose(operation)
        ? creator && isCompose(creator.activity.operation) && creator.entry.worker === placed.entry.worker
        : named.includes(container);
      return isOurs && start >= placed.start;
    });
    const mayStop = does(operation, 'may-stop');
    if (mayStop || (eventsWereOn && (named.length > 0 || confirmed.length > 0))) {
      // A `compose up` in the background is still going on while a `compose down` stops its containers.
      const own = confirmed.filter((stop) => stop.killed && !(mayStop && claimed.has(stop)));
      for (const stop of own) claimed.add(stop);
      return own.map(({ start, duration_s, grace_s: waited = duration_s, container }) => {
        // A container can have a grace period of its own, always in whole seconds.
        const grace = Math.min(grace_s ?? Infinity, Math.floor(waited + EVENT_JITTER_S));
        return { entry: placed.entry, start, end: start + grace, placed, image: container.image };
      });
    }
    const grace = grace_s ?? DEFAULT_GRACE_S;
    return intervalLength(placed) >= grace
      ? [{ entry: placed.entry, start: placed.start, end: placed.start + grace, placed }]
      : [];
  };

  const waits = [
    ...patterns.sequences.callsThat('stops').filter(({ activity }) => !hasFailed(activity)),
    // Their exit code may be that of the tests which they ran.
    ...patterns.sequences.callsThat('may-stop').filter(({ activity }) => !activity.stream && !activity.unfinished),
  ]
    .flatMap(waitsOf)
    .filter((wait) => intervalLength(wait) > 0);

  return [...groupBy(waits, (wait) => wait.image ?? formatLocation(findLocation(wait.placed))).values()].map((same) => {
    const { image, placed } = same[0];
    // One `compose down` waits for several containers.
    const calls = unique(same.map((wait) => wait.placed));
    const subject = calls.length === 1 ? quote(placed.activity.operation) : pluralize(calls.length, 'stop');
    const vary = same.some((wait) => formatDuration(intervalLength(wait)) !== formatDuration(intervalLength(same[0])));
    const grace = formatDuration(maxBy(same, intervalLength));
    return {
      rule: 'stop-timeout',
      title: `Make ${image === undefined ? 'the container' : quote(image)} exit on SIGTERM`,
      location: findMainLocation(calls),
      evidence: `${subject} sat out a grace period of ${vary ? 'up to ' : ''}${grace}${image === undefined ? '' : ', and the engine then sent SIGKILL'}.`,
      fix: 'Run it with `--init` (`init: true` in compose) or handle the signal. Where the shutdown is not under test, use `docker rm -f`.',
      stretches: same,
      size: { kind: 'estimate' },
    };
  });
}
