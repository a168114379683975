import { groupBy, median } from '../../../model/collections.js';
import { intervalLength } from '../../../model/intervals.js';
import { formatDuration, pluralize } from '../../../model/text.js';
import type { Patterns } from '../../patterns/index.js';
import { siteKey, sleepSiteKey } from '../../patterns/polls.js';
import { findLocation, isSleep, type PlacedSleep } from '../../patterns/sequences.js';
import type { Proposal } from '../finding.js';

/** Node's timers may fire a millisecond early. */
export const LONG_SLEEP_S = 0.498;

export function fixedSleep(patterns: Patterns): Proposal[] {
  // A poll whose first probe we cannot see looks fixed when it sleeps only once, but its line gives it away.
  const all = patterns.sequences.all().filter(isSleep);
  const isPolling = (sleep: PlacedSleep): boolean => sleep.activity.polling ?? patterns.findPoll(sleep) !== undefined;
  const pollLines = new Set(all.filter((sleep) => isPolling(sleep) && sleep.activity.caller?.line).map(siteKey));
  const isFixed = (sleep: PlacedSleep): boolean =>
    !sleep.activity.unfinished && !isPolling(sleep) && !pollLines.has(siteKey(sleep));
  const sleeps = all.filter((sleep) => sleep.activity.duration_s >= LONG_SLEEP_S && isFixed(sleep));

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
