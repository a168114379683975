import { groupBy, median } from '../../../model/collections.js';
import { intervalLength } from '../../../model/intervals.js';
import { formatDuration, pluralize } from '../../../model/text.js';
import type { Patterns } from '../../patterns/index.js';
import { askedSeconds, sleepSiteKey } from '../../patterns/polls.js';
import { findLocation } from '../../patterns/sequences.js';
import type { Proposal } from '../finding.js';

export const LONG_SLEEP_S = 0.5;

export function fixedSleep({ fixedSleeps }: Patterns): Proposal[] {
  const sleeps = fixedSleeps.filter((sleep) => askedSeconds(sleep) >= LONG_SLEEP_S && !sleep.activity.unfinished);
  return [...groupBy(sleeps, sleepSiteKey).values()].map((here) => ({
    rule: 'fixed-sleep',
    title: 'Replace a fixed sleep with a poll',
    location: here[0].activity.caller ?? findLocation(here[0]),
    evidence: `It sleeps for ${formatDuration(median(here.map(intervalLength)))}${here.length > 1 ? `, ${pluralize(here.length, 'time')},` : ''} without checking whether it still needs to.`,
    fix: 'Check for what it is waiting for every 0.1 s, with a deadline.',
    stretches: here,
    size: { kind: 'upper_bound' },
  }));
}
