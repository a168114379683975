import { groupBy, median } from '../../../model/collections.js';
import { findTestFile } from '../../../model/profile.js';
import { formatDuration, pluralize } from '../../../model/text.js';
import type { Patterns } from '../../patterns/index.js';
import { sleepSiteKey } from '../../patterns/polls.js';
import { findLocation, intervalLength, isSleep, type PlacedSleep } from '../../patterns/sequences.js';
import type { Proposal } from '../finding.js';

/** Node's timers may fire a millisecond early. */
export const LONG_SLEEP_S = 0.498;

/** The old format has only a file's base name, which its test's path may complete. */
function locationOf(sleep: PlacedSleep): string | undefined {
  const { caller } = sleep.activity;
  if (!caller) return findLocation(sleep);
  const [file, name] = [findTestFile(sleep.entry), caller.replace(/:\d+$/, '')];
  return !sleep.timed && file?.endsWith(`/${name}`) ? file + caller.slice(name.length) : caller;
}

export function fixedSleep(patterns: Patterns): Proposal[] {
  // A poll whose first probe we cannot see looks fixed when it sleeps only once, but its line gives it away.
  const pollLines = new Set(
    patterns.polls.map(({ sleeps: [{ activity }] }) => `${activity.caller ?? ''} ${activity.origin ?? ''}`),
  );
  const isFixed = (sleep: PlacedSleep): boolean => {
    const { caller = '', origin = '', unfinished } = sleep.activity;
    const pollsElsewhere = /:\d+$/.test(caller) && pollLines.has(`${caller} ${origin}`);
    // The old plugin leaves the caller empty for the standard library's own polling.
    return !unfinished && !patterns.findPoll(sleep) && !pollsElsewhere && (sleep.timed || caller !== '');
  };
  const sleeps = patterns.steps.entries
    .flatMap((entry) => patterns.steps.of(entry).filter(isSleep))
    .filter((sleep) => sleep.activity.duration_s >= LONG_SLEEP_S && isFixed(sleep));

  return [...groupBy(sleeps, sleepSiteKey).values()].map((here) => ({
    rule: 'fixed-sleep',
    title: 'Replace a fixed sleep with a poll',
    location: locationOf(here[0]),
    evidence: `It sleeps for ${formatDuration(median(here.map(intervalLength)))}${here.length > 1 ? `, ${pluralize(here.length, 'time')},` : ''} without checking whether it still needs to.`,
    fix: 'Check for what it is waiting for every 0.1 s, with a deadline.',
    stretches: here,
    size: { kind: 'upper_bound' },
  }));
}
