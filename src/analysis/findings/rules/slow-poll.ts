import { groupBy, median, sumBy } from '../../../model/collections.js';
import { intervalLength } from '../../../model/intervals.js';
import type { Location } from '../../../model/location.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import type { Patterns } from '../../patterns/index.js';
import { askedSeconds, type Poll, ranToDeadline, sleepSiteKey } from '../../patterns/polls.js';
import { findLocation, type PlacedSleep, type Stretch } from '../../patterns/sequences.js';
import type { Proposal } from '../finding.js';
import { LONG_SLEEP_S } from './fixed-sleep.js';

const ADVISED_INTERVAL_S = 0.1;

type Polls = [Poll, ...Poll[]];

function lastSleep({ sleeps }: Poll): PlacedSleep {
  return sleeps.at(-1) ?? sleeps[0];
}

function locatePolls([{ sleeps }]: Polls): Location | undefined {
  return sleeps[0].activity.caller ?? findLocation(sleeps[0]);
}

/** Most of a poll is real boot time. What it waited for came, on average, halfway through its last sleep. */
function overshoot(polls: Polls): Proposal {
  const probe = median(polls.flatMap(({ probes, sleeps }) => sumBy(probes, intervalLength) / (sleeps.length + 1)));
  const interval = formatDuration(median(polls.map((poll) => intervalLength(lastSleep(poll)))));
  const maker = polls[0].sleeps[0].activity.package;
  const unseen = maker === undefined ? 'in each round of a loop' : `in ${quote(maker)}`;
  const when = polls.some(({ probes }) => probes.length > 0) ? 'between probes' : unseen;
  return {
    rule: 'slow-poll',
    title: 'Poll more often',
    location: locatePolls(polls),
    evidence: `${pluralize(polls.length, 'poll')} slept ${interval} ${when}. On average, a wait like that ends half an interval late.`,
    fix: `Sleep ${ADVISED_INTERVAL_S} s each time, and keep the deadline.`,
    stretches: polls.map(lastSleep).map((sleep): Stretch => ({ ...sleep, start: (sleep.start + sleep.end) / 2 })),
    size: { kind: 'estimate', less: polls.length * (ADVISED_INTERVAL_S / 2 + probe) },
  };
}

function deadline(polls: Polls): Proposal {
  const stretches = polls.map((poll): Stretch => ({
    ...poll.sleeps[0],
    end: Math.max(lastSleep(poll).end, poll.probes.at(-1)?.end ?? 0),
  }));
  return {
    rule: 'slow-poll',
    title: 'Stop a poll that never succeeds from running to its deadline',
    location: locatePolls(polls),
    evidence: `${pluralize(polls.length, 'poll')} ran for ${formatDuration(median(stretches.map(intervalLength)))} and no probe passed.`,
    fix: 'Correct the probe, or give up as soon as the container has exited. To check that something does not happen, wait for a sign that it cannot any more.',
    stretches,
    size: { kind: 'upper_bound' },
  };
}

export function slowPoll({ polls }: Patterns): Proposal[] {
  const finished = polls.filter((poll) => poll.sleeps[0].entry.outcome !== 'unfinished');
  const slow = finished.filter((poll) => !ranToDeadline(poll) && askedSeconds(lastSleep(poll)) >= LONG_SLEEP_S);
  const bySite = (some: Poll[]): Polls[] => [...groupBy(some, ({ sleeps }) => sleepSiteKey(sleeps[0])).values()];
  return [...bySite(finished.filter(ranToDeadline)).map(deadline), ...bySite(slow).map(overshoot)];
}
