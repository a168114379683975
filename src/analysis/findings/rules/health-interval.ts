import { groupBy, median } from '../../../model/collections.js';
import { intervalLength } from '../../../model/intervals.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import type { Life } from '../../lives.js';
import type { Patterns } from '../../patterns/index.js';
import { isCall, isSleep, type Placed } from '../../patterns/sequences.js';
import type { Cut } from '../../replay/index.js';
import type { Proposal, RuleInput } from '../finding.js';
import { atService } from '../places.js';

const LONG_INTERVAL_S = 1.5;
/** With the advised interval, the check passes about this long after the service is ready. */
const LATENESS_S = 0.15;
/** The engine keeps five checks, so a count of five may stand for more. */
const MOST_CHECKS = 4;
const FIX = 'In tests, set a short `interval` (`--health-interval 200ms`) with more retries.';
const FIX_WITH_START_PERIOD =
  'Set `start_interval: 200ms` (`--health-start-interval 200ms`). During its `start_period`, `interval` has no effect.';
const WAITS_FOR_HEALTH = new Set(['compose up', 'compose run', 'inspect', 'ps', 'compose ps']);

/** A probe such as an exec or an HTTP request waits for the service itself, whatever its health check says. */
function waitsForHealth(placed: Placed, patterns: Patterns): boolean {
  const call = isSleep(placed) ? patterns.findPoll(placed)?.probes[0] : placed;
  return call !== undefined && isCall(call) && WAITS_FOR_HEALTH.has(call.activity.operation);
}

/** The service became ready between its last two checks: when it began to listen, if that is in there. */
function findLateness(life: Life, patterns: Patterns) {
  const { container, entry: waiter, waitedUntil = 0 } = life;
  const {
    started_s = 0,
    time_to_healthy_s: healthy = 0,
    time_to_listen_s: listens = -1,
    health_probes: checks = 0,
  } = container;
  const interval = container.health_gap_s ?? healthy / checks;
  const isKnown = container.health_gap_s !== undefined || (checks >= 1 && checks <= MOST_CHECKS);
  if (!waiter || !isKnown || interval < LONG_INTERVAL_S) return [];
  const isSure = listens >= healthy - interval && listens <= healthy;
  const earliest = Math.max(healthy - interval, container.entrypoint_s ?? 0);
  const [start, end] = [started_s + (isSure ? listens + LATENESS_S : earliest), started_s + healthy];
  if (container.runner_waited_s !== undefined) {
    const cut = { entry: waiter, start, end: waitedUntil, containers: [container] };
    return { life, cuts: [cut], isSure, healthy, listens, interval };
  }
  // A health check that nobody waits for costs nothing.
  const cuts = patterns.sequences
    .during(waiter, { start, end })
    .filter((placed) => waitsForHealth(placed, patterns))
    .map(({ entry, ...time }): Cut => ({
      entry,
      start: Math.max(time.start, start),
      end: Math.min(time.end, end),
      containers: [container],
    }))
    .filter(intervalLength);
  return cuts.length > 0 ? { life, cuts, isSure, healthy, listens, interval } : [];
}

export function healthInterval({ patterns, lives }: RuleInput): Proposal[] {
  const late = lives.flatMap((life) => findLateness(life, patterns));
  const isSure = late.every((one) => one.isSure);
  const alike = groupBy(late, ({ life }) => `${life.title} ${String(life.container.health_start_period)}`);
  return [...alike.values()].map((same) => {
    const [{ life }] = same;
    const usual = (key: 'healthy' | 'listens' | 'interval') => formatDuration(median(same.map((one) => one[key])));
    const check =
      life.container.health_probes === 1
        ? 'its very first health check'
        : `a health check that runs every ${usual('interval')}`;
    const listened = same.every((one) => one.isSure) ? `, but was listening after ${usual('listens')}` : '';
    const { runner_waited_s } = life.container;
    const held = runner_waited_s ? ` The runner held the job for it for about ${formatDuration(runner_waited_s)}.` : '';
    return {
      rule: 'health-interval',
      title: (names) => `Check the health of ${names} sooner`,
      subject: life.title,
      ...atService(life),
      evidence: `${same.length > 1 ? `In ${pluralize(same.length, 'start')}, ` : ''}${quote(life.title)} passed ${check} after ${usual('healthy')}${listened}.${held}`,
      fix: life.container.health_start_period ? FIX_WITH_START_PERIOD : FIX,
      cuts: same.flatMap(({ cuts }) => cuts),
      size: { kind: isSure ? 'estimate' : 'upper_bound', times: same.length },
    };
  });
}
