import { groupBy, maxBy, unique } from '../../../model/collections.js';
import { IntervalIndex, toInterval } from '../../../model/intervals.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import type { Patterns } from '../../patterns/index.js';
import { failed, findLocation, findMainLocation, intervalLength, type PlacedCall } from '../../patterns/sequences.js';
import type { Proposal, Stretch } from '../finding.js';

const STOPS = ['stop', 'restart', 'compose stop', 'compose restart', 'compose down'];
/** These stop containers among other work, so their length says nothing and only events can show a stop. */
const MAY_STOP = ['compose up', 'compose run', 'compose rm'];
const DEFAULT_GRACE_S = 10;
/** The times of events are not exact, so a whole grace period can seem this much short. */
const EVENT_JITTER_S = 0.15;

interface Wait extends Stretch {
  step: PlacedCall;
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

  const waitsOf = (step: PlacedCall): Wait[] => {
    const { grace_s, operation } = step.activity;
    const isCompose = operation.startsWith('compose');
    const named = patterns.findContainers(step);
    const confirmed = stops.overlapping(step).filter(({ container, start }) => {
      const creator = patterns.findCreator(container);
      const isOurs = isCompose
        ? creator?.activity.operation.startsWith('compose') && creator.entry.worker === step.entry.worker
        : named.includes(container);
      return isOurs && start >= step.start;
    });
    const mayStop = MAY_STOP.includes(operation);
    if (mayStop || (step.timed && eventsWereOn && (named.length > 0 || confirmed.length > 0))) {
      // A `compose up` in the background is still going on while a `compose down` stops its containers.
      const own = confirmed.filter((stop) => stop.killed && !(mayStop && claimed.has(stop)));
      for (const stop of own) claimed.add(stop);
      return own.map(({ start, duration_s, grace_s: waited = duration_s, container }) => {
        // A container can have a grace period of its own, always in whole seconds.
        const grace = Math.min(grace_s ?? Infinity, Math.floor(waited + EVENT_JITTER_S));
        return { entry: step.entry, start, end: start + grace, step, image: container.image };
      });
    }
    const grace = grace_s ?? DEFAULT_GRACE_S;
    return intervalLength(step) >= grace
      ? [{ entry: step.entry, start: step.start, end: step.start + grace, step }]
      : [];
  };

  const waits = [
    ...patterns.steps.calls(...STOPS).filter(({ activity }) => !failed(activity)),
    // Their exit code may be that of the tests which they ran.
    ...patterns.steps.calls(...MAY_STOP).filter(({ activity }) => !activity.stream && !activity.unfinished),
  ]
    .flatMap(waitsOf)
    .filter((wait) => intervalLength(wait) > 0);

  return [...groupBy(waits, (wait) => wait.image ?? findLocation(wait.step)).values()].map((same) => {
    const { image, step } = same[0];
    // One `compose down` waits for several containers.
    const steps = unique(same.map((wait) => wait.step));
    const subject = steps.length === 1 ? quote(step.activity.operation) : pluralize(steps.length, 'stop');
    const vary = same.some((wait) => formatDuration(intervalLength(wait)) !== formatDuration(intervalLength(same[0])));
    const grace = formatDuration(maxBy(same, intervalLength));
    return {
      rule: 'stop-timeout',
      title: `Make ${image === undefined ? 'the container' : quote(image)} exit on SIGTERM`,
      location: findMainLocation(steps),
      evidence: `${subject} sat out a grace period of ${vary ? 'up to ' : ''}${grace}${image === undefined ? '' : ', and the engine then sent SIGKILL'}.`,
      fix: 'Run it with `--init` (`init: true` in compose) or handle the signal. Where the shutdown is not under test, use `docker rm -f`.',
      stretches: same,
      size: { kind: 'estimate' },
    };
  });
}
