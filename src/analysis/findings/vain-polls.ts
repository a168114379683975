// Polls and retries that ran out: no try passed, so all their time after the first try bought nothing.
import { groupBy, median, only, unique } from '../../model/collections.js';
import { IntervalIndex, intervalLength } from '../../model/intervals.js';
import { listActivities } from '../../model/profile.js';
import { formatDuration, pluralize, quote } from '../../model/text.js';
import { findSign } from '../lives/readiness.js';
import {
  findLastingFailure,
  measurePoll,
  type Poll,
  probeKey,
  ranToDeadline,
  sleepSiteKey,
} from '../patterns/polls.js';
import { isCall, type PlacedCall } from '../patterns/sequences.js';
import { type Cut, shorten } from '../schedule/edits.js';
import { atCaller } from './places.js';
import type { Proposal, RuleInput } from './rule.js';

const NO_ANSWER = 0;
const FIRST_SERVER_ERROR = 500;

/** Its container became ready, or the same probe passed later. */
function hasProbeComeTrue(last: PlacedCall, { patterns, findLives }: RuleInput): boolean {
  const cameUp = findLives(last).some((life) => life.ready ?? findSign(life, Infinity)?.isSure);
  const later = patterns.sequences.of(last.entry).slice(last.index).filter(isCall);
  return (
    cameUp || later.some(({ activity }) => activity.returncode === 0 && probeKey(activity) === probeKey(last.activity))
  );
}

/** Returns what says whether a poll only gave up too early. It then waited for a real start, and wasted nothing. */
function makeImpatienceCheck(input: RuleInput): (poll: Poll) => boolean {
  const { lives, patterns } = input;
  const starts = new IntervalIndex(
    lives.map((life) => ({ start: life.container.started_s ?? 0, end: findSign(life, Infinity)?.at ?? 0 })),
  );
  const answered = patterns.sequences.entries
    .flatMap((entry) => listActivities(entry, 'requests'))
    .filter(({ count, failure }) => count !== undefined && failure === undefined)
    .sort((a, b) => (a.start_s ?? 0) - (b.start_s ?? 0));
  const lastAnswers = new Map(answered.map(({ container, start_s = 0 }) => [container, start_s]));
  return (poll) => {
    const probe = poll.probes.at(-1);
    if (probe) return hasProbeComeTrue(probe, input);
    const { end } = measurePoll(poll);
    const failure = findLastingFailure(poll);
    const wasDown = failure !== undefined && (failure === NO_ANSWER || failure >= FIRST_SERVER_ERROR);
    return starts.at(end).length > 0 || (wasDown && (lastAnswers.get(poll.requests[0]?.container) ?? 0) > end);
  };
}

function describeTries(polls: readonly Poll[]): string {
  const failure = only(unique(polls.map(findLastingFailure)));
  if (failure === undefined)
    return polls.some(({ probes }) => probes.length > 0) ? 'no probe passed' : 'used all the tries of its loop';
  return failure === NO_ANSWER ? 'no request got an answer' : `each request got the status ${failure}`;
}

function describe(polls: [Poll, ...Poll[]]): Proposal {
  const cuts = polls.map((poll): Cut => ({
    entry: poll.sleeps[0].entry,
    start: poll.sleeps[0].start,
    end: measurePoll(poll).end,
  }));
  const maker = polls[0].sleeps[0].activity.package;
  const whose = maker === undefined ? '' : ` in ${quote(maker)}`;
  const firstStep = maker
    ? 'Correct what is asked for, or turn the retries off where the test expects the failure.'
    : 'Correct the probe, or give up as soon as the container has exited.';
  return {
    variant: maker === undefined ? undefined : `${maker} in vain`,
    title: () => `Stop a poll${whose} that never succeeds from running to its deadline`,
    ...atCaller(polls.map(({ sleeps }) => sleeps[0])),
    evidence: `${pluralize(polls.length, 'poll')} ran for ${formatDuration(median(cuts.map(intervalLength)))} and ${describeTries(polls)}.`,
    fix: `${firstStep} To check that something does not happen, wait for a later event instead, and then check once.`,
    edit: shorten(cuts),
    isBound: true,
  };
}

export function proposeForVainPolls(polls: readonly Poll[], input: RuleInput): Proposal[] {
  const ranOut = polls.filter(ranToDeadline);
  if (ranOut.length === 0) return [];
  const wasImpatient = makeImpatienceCheck(input);
  const vain = ranOut.filter((poll) => !wasImpatient(poll));
  return [...groupBy(vain, ({ sleeps }) => sleepSiteKey(sleeps[0])).values()].map(describe);
}
