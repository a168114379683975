import { groupBy, median } from '../../model/collections.js';
import { fileOf } from '../../model/profile.js';
import { counted, duration } from '../../model/text.js';
import type { Evidence } from './evidence.js';
import type { Proposal } from './finding.js';
import { siteOf } from './polls.js';
import { isSleep, lengthOf, placeOf, type SleepStep } from './steps.js';

/** Node's timers may fire a millisecond early. */
export const LONG_SLEEP_S = 0.498;

/** The old format has only a file's base name, which its test's path may complete. */
function locationOf(sleep: SleepStep): string | undefined {
  const { caller } = sleep.activity;
  if (!caller) return placeOf(sleep);
  const [file, name] = [fileOf(sleep.entry), caller.replace(/:\d+$/, '')];
  return !sleep.timed && file?.endsWith(`/${name}`) ? file + caller.slice(name.length) : caller;
}

export function fixedSleep(evidence: Evidence): Proposal[] {
  // A poll whose first probe we cannot see looks fixed when it sleeps only once, but its line gives it away.
  const pollLines = new Set(
    evidence.polls.map(({ sleeps: [{ activity }] }) => `${activity.caller ?? ''} ${activity.origin ?? ''}`),
  );
  const isFixed = (sleep: SleepStep): boolean => {
    const { caller = '', origin = '', unfinished } = sleep.activity;
    const pollsElsewhere = /:\d+$/.test(caller) && pollLines.has(`${caller} ${origin}`);
    // The old plugin leaves the caller empty for the standard library's own polling.
    return !unfinished && !evidence.pollOf(sleep) && !pollsElsewhere && (sleep.timed || caller !== '');
  };
  const sleeps = evidence.steps.entries
    .flatMap((entry) => evidence.steps.of(entry).filter(isSleep))
    .filter((sleep) => sleep.activity.duration_s >= LONG_SLEEP_S && isFixed(sleep));

  return [...groupBy(sleeps, siteOf).values()].map((here) => ({
    rule: 'fixed-sleep',
    title: 'Replace a fixed sleep with a poll',
    location: locationOf(here[0]),
    evidence: `It sleeps for ${duration(median(here.map(lengthOf)))}${here.length > 1 ? `, ${counted(here.length, 'time')},` : ''} without checking whether it still needs to.`,
    fix: 'Check for what it is waiting for every 0.1 s, with a deadline.',
    stretches: here,
    size: { kind: 'upper_bound' },
  }));
}
