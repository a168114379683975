import { groupBy, median } from '../../../model/collections.js';
import type { Container } from '../../../model/profile.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import type { Patterns } from '../../patterns/index.js';
import { isCall, isSleep, type Placed, type Stretch } from '../../patterns/sequences.js';
import type { Proposal } from '../finding.js';

const LONG_INTERVAL_S = 1.5;
const FIX = 'In tests, set a short `interval` (`--health-interval 200ms`) with more retries.';
const FIX_WITH_START_PERIOD =
  'Set `start_interval: 200ms` (`--health-start-interval 200ms`). During its `start_period`, `interval` has no effect.';
const WAITS_FOR_HEALTH = new Set(['compose up', 'compose run', 'inspect', 'ps', 'compose ps']);

/** A probe such as an exec or an HTTP request waits for the service itself, whatever its health check says. */
function waitsForHealth(placed: Placed, patterns: Patterns): boolean {
  const call = isSleep(placed) ? patterns.findPoll(placed)?.probes[0] : placed;
  return call !== undefined && isCall(call) && WAITS_FOR_HEALTH.has(call.activity.operation);
}

/** Only while its owner was waiting for it. A health check that nobody waits for costs nothing. */
function waitsFor(container: Container, patterns: Patterns): Stretch[] {
  const creator = patterns.findCreator(container);
  if (!creator) return [];
  const start = container.started_s ?? 0;
  const end = start + (container.time_to_healthy_s ?? 0);
  return patterns.sequences
    .during(creator.entry, { start, end })
    .filter((placed) => waitsForHealth(placed, patterns))
    .map((placed) => ({ entry: placed.entry, start: Math.max(placed.start, start), end: Math.min(placed.end, end) }));
}

export function healthInterval(patterns: Patterns): Proposal[] {
  const late = patterns.containers.filter(
    (container) =>
      container.health_probes === 1 &&
      (container.time_to_healthy_s ?? 0) >= LONG_INTERVAL_S &&
      waitsFor(container, patterns).length > 0,
  );
  const alike = groupBy(late, ({ image, health_start_period = false }) => `${image} ${String(health_start_period)}`);
  return [...alike.values()].map((same) => ({
    rule: 'health-interval',
    title: `Check the health of ${quote(same[0].image)} sooner`,
    location: same[0].location,
    evidence: `${pluralize(same.length, 'container')} passed the very first health check, which came ${formatDuration(median(same.map(({ time_to_healthy_s = 0 }) => time_to_healthy_s)))} after the start.`,
    fix: same[0].health_start_period ? FIX_WITH_START_PERIOD : FIX,
    stretches: same.flatMap((container) => waitsFor(container, patterns)),
    size: { kind: 'upper_bound' },
  }));
}
