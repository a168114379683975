// Polls that sleep long between their probes, and polls that never pass.
import { groupBy, largest, lastOf, median, sumBy } from '../../../model/collections.js';
import { contains, type Interval, IntervalIndex, intervalLength } from '../../../model/intervals.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import type { Life } from '../../lives/life.js';
import { findSign } from '../../lives/readiness.js';
import {
  askedSeconds,
  LONG_SLEEP_S,
  measurePoll,
  probeKey,
  QUICK_POLL_S,
  ranToDeadline,
  siteKey,
  sleepSiteKey,
} from '../../patterns/polls.js';
import { isCall, type Placed, type PlacedSleep } from '../../patterns/sequences.js';
import { type Cut, shorten } from '../../schedule/edits.js';
import { proposeForContainerSleeps } from '../container-sleeps.js';
import { atCaller } from '../places.js';
import type { Proposal, Rule, RuleInput } from '../rule.js';
import { proposeForVainPolls } from '../vain-polls.js';

/** How to shorten the interval of a package that polls on the suite's behalf. */
const SETTINGS: [RegExp, string][] = [
  [
    /^testcontainers\.py$/,
    'Set `TC_POOLING_INTERVAL=0.1` and `TC_MAX_TRIES=1200`, or call `with_poll_interval(0.1)` on the wait strategy.',
  ],
  [/^pytest_docker\./, 'Pass `pause=0.1` to `wait_until_responsive`.'],
  [/^(?:requests|urllib3)\./, 'Lower the `backoff_factor` of its `Retry`, and raise `total`.'],
  [/^tenacity\./, 'Give it `wait=wait_fixed(0.1)`, and stop by time with `stop_after_delay`.'],
  [/^backoff\./, 'Give it `backoff.constant` with `interval=0.1`, and stop by time with `max_time`.'],
  [/^polling2?\./, 'Pass `step=0.1`.'],
  [/^(?:@?vitest|wait-on|p-wait-for)\b/, 'Pass `{ interval: 100 }`.'],
  [/^(?:p|async|promise)-retry\./, 'Pass `{ minTimeout: 100, factor: 1 }` with more `retries`.'],
];

/** The last pause of a wait, in which what it waited for came. */
interface Overshoot {
  pause: Cut;
  at: Placed;
  probe: number;
  hasProbes: boolean;
}

/** Each container, for as long as the suite waited for it. */
type Awaited = IntervalIndex<Interval & { life: Life }>;

function adviseInterval({ activity }: Placed): string {
  const maker = activity.kind === 'sleep' ? activity.package : undefined;
  if (maker === undefined) return `Sleep ${QUICK_POLL_S} s each time, and keep the deadline.`;
  const name = `${maker}.${activity.seen_by?.includes('node') ? 'js' : 'py'}`;
  const setting = SETTINGS.find(([pattern]) => pattern.test(name))?.[1];
  return setting ?? `It is ${quote(maker)} that sleeps between its tries. See whether it can be given a shorter pause.`;
}

/** Where sleeps cannot be seen, the gap between a wait's last two probes is one. */
function findUnseenPause({ calls, waitedUntil, ready }: Life): Overshoot | undefined {
  const last = calls.findLast(({ end }) => end === waitedUntil);
  const before = calls.findLast(({ end }) => last && end <= last.start);
  if (!ready || !last || !before || last.entry.measured.sleep || probeKey(before.activity) !== probeKey(last.activity))
    return undefined;
  const pause = { ...last, start: before.end, end: last.start };
  return intervalLength(pause) < LONG_SLEEP_S
    ? undefined
    : { pause, at: last, probe: intervalLength(last), hasProbes: true };
}

/** When the last of the containers that the pause's worker was waiting for showed that it was ready. */
function findSignDuring(pause: Cut, awaited: Awaited): number | undefined {
  const lives = awaited.overlapping(pause).filter(({ life }) => life.entry?.worker === pause.entry.worker);
  const signs = lives.map(({ life }) => findSign(life, pause.end)?.at ?? -1).filter((at) => contains(pause, at));
  return largest(signs, 1, Number)[0];
}

/** Most of a poll is real boot time. What it waited for came when its container began to listen, or else halfway. */
function describeOvershoot(same: [Overshoot, ...Overshoot[]], awaited: Awaited): Proposal {
  const [{ at }] = same;
  const found = same.map(({ pause, probe }) => {
    const sign = findSignDuring(pause, awaited);
    const came = sign ?? (pause.start + pause.end) / 2;
    return { cut: { ...pause, start: came + (QUICK_POLL_S + probe) / 2 }, late: sign && pause.end - came };
  });
  const maker = at.activity.kind === 'sleep' ? at.activity.package : undefined;
  const inOwnLoop = same.some(({ hasProbes }) => hasProbes) ? 'between probes' : 'in each round of a loop';
  const when = maker ? `in ${quote(maker)}` : inOwnLoop;
  const late = found.every((one) => one.late !== undefined)
    ? `The container was ready ${formatDuration(median(found.map((one) => one.late ?? 0)))} before the last sleep ended.`
    : 'On average, a wait like that ends half an interval late.';
  return {
    variant: maker,
    title: () => (maker ? `Make ${quote(maker)} poll more often` : 'Poll more often'),
    ...atCaller(same.map((one) => one.at)),
    evidence: `${pluralize(same.length, 'poll')} slept ${formatDuration(median(same.map(({ pause }) => intervalLength(pause))))} ${when}. ${late}`,
    fix: adviseInterval(at),
    edit: shorten(found.map(({ cut }) => cut)),
  };
}

function propose(input: RuleInput): Proposal[] {
  const { patterns, lives } = input;
  const finished = patterns.polls.filter((poll) => poll.sleeps[0].entry.outcome !== 'unfinished');
  const slow = finished
    .filter((poll) => !ranToDeadline(poll) && askedSeconds(lastOf(poll.sleeps)) >= LONG_SLEEP_S)
    .map((poll): Overshoot => {
      const probe = sumBy(poll.probes, intervalLength) / (poll.sleeps.length + 1);
      return { pause: lastOf(poll.sleeps), at: lastOf(poll.sleeps), probe, hasProbes: poll.probes.length > 0 };
    });
  const seen = new IntervalIndex(patterns.polls.map(measurePoll));
  const unseen = lives
    .map(findUnseenPause)
    .filter((found) => found !== undefined)
    .filter(({ pause }) => !seen.at(pause.end).some((poll) => contains(poll, pause.start)));
  const awaited = new IntervalIndex(
    lives.map((life) => ({ life, start: life.setUp.start, end: life.waitedUntil ?? life.setUp.start })),
  );
  const keyOf = ({ at }: Overshoot): string => (isCall(at) ? siteKey(at) : sleepSiteKey(at as PlacedSleep));
  return [
    ...proposeForVainPolls(finished, input),
    ...[...groupBy([...slow, ...unseen], keyOf).values()].map((same) => describeOvershoot(same, awaited)),
    ...proposeForContainerSleeps(input, true),
  ];
}

export const slowPoll: Rule = {
  name: 'slow-poll',
  propose,
  whatStays: 'Tries that came before the container was ready are not highlighted.',
};
