import { parseRequest } from '../../../docker/engine-api.js';
import { does } from '../../../docker/operations.js';
import { groupBy, median, sumBy } from '../../../model/collections.js';
import { intervalLength } from '../../../model/intervals.js';
import { hasFailed } from '../../../model/kinds.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import { inOneFlow, isCall, isOrdered, type PlacedCall } from '../../patterns/sequences.js';
import type { Proposal, RuleInput } from '../finding.js';
import { atCaller } from '../places.js';

const HUNG = { seconds: 2, timesUsual: 10 };
const IDLE_SHARE = 0.1;

/** An API exec's long request does not show its command, and these operations take as long as their work does. */
function isComparable({ activity }: PlacedCall): boolean {
  const { operation, stream, follows, unfinished } = activity;
  const isKnown =
    does(operation, 'looks') ||
    (does(operation, 'execs') && !parseRequest(activity)) ||
    (operation === 'run' && !activity.detached && activity.id === undefined);
  return isKnown && !stream && !follows && !unfinished;
}

/** The same command for another container is a repeat too. */
function repeatKey({ activity: { argv, targets = [] } }: PlacedCall): string {
  return argv
    .split(/[ /]/)
    .filter((word) => !targets.some((target) => word.startsWith(target)))
    .join(' ');
}

/** A first try may be slow for a good reason: it does the work, or it blocks until the container is ready. */
function wasStuck(call: PlacedCall, repeats: readonly PlacedCall[], { patterns }: RuleInput): boolean {
  if (does(call.activity.operation, 'looks')) return true;
  const [container] = patterns.findContainers(call);
  const isIdle = container?.cpu_s !== undefined && container.cpu_s < intervalLength(call) * IDLE_SHARE;
  const passed = repeats.filter((other) => !hasFailed(other.activity) && inOneFlow(other, call));
  if (hasFailed(call.activity)) return passed.some(({ start }) => start > call.start);
  const isReady =
    (container?.started_s ?? 0) + (container?.time_to_listen_s ?? container?.entrypoint_s ?? Infinity) <
    call.end - HUNG.seconds;
  const failedQuickly = repeats.some(
    (other) => hasFailed(other.activity) && inOneFlow(other, call) && other.start < call.start,
  );
  return (
    isIdle &&
    (isReady ||
      failedQuickly ||
      passed.some((other) => other.start < call.start && patterns.findContainers(other)[0] === container))
  );
}

export function hungCall(input: RuleInput): Proposal[] {
  const calls = input.patterns.sequences.select(isCall).filter(isOrdered);
  const long = new Set(
    calls.filter((call) => intervalLength(call) >= HUNG.seconds).map(({ activity }) => activity.operation),
  );
  const comparable = calls.filter((call) => long.has(call.activity.operation) && isComparable(call));
  return [...groupBy(comparable, repeatKey).values()].flatMap((same) => {
    const quick = same.filter((call) => intervalLength(call) < HUNG.seconds);
    const usual = median(quick.map(intervalLength));
    const slow = same.filter((call) => intervalLength(call) >= Math.max(HUNG.seconds, usual * HUNG.timesUsual));
    const hung = quick.length < slow.length ? [] : slow.filter((call) => wasStuck(call, quick, input));
    if (!hung[0]) return [];
    const timeout = Math.ceil(usual * 3);
    return {
      rule: 'hung-call',
      title: () => 'Give a call that hangs a timeout',
      ...atCaller(hung),
      evidence: `${quote(hung[0].activity.argv)} took ${formatDuration(sumBy(hung, intervalLength) / hung.length)}${hung.length > 1 ? `, ${pluralize(hung.length, 'time')}` : ''}, and otherwise ${formatDuration(usual)} (${pluralize(quick.length, 'time')}).`,
      fix: `End it after ${timeout} s, as \`timeout ${timeout}\` does, and try again.`,
      cuts: hung.map((call) => ({ ...call, start: call.start + timeout })),
      size: { kind: 'upper_bound', times: hung.length },
    };
  });
}
