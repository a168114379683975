// Which tests and spans the page has room for: the longest of each kind.
import type { Analysis } from '../../analysis/analysis.js';
import { activityBar, type Bar } from '../../analysis/lanes.js';
import { costSeconds } from '../../analysis/totals.js';
import type { Activity } from '../../model/kinds.js';
import type { Entry } from '../../model/profile.js';
import { formatDuration, formatNumber } from '../../model/text.js';

export interface Room {
  entries: number;
  calls: number;
  otherItems: number;
}

export interface Selection {
  /** Longest first, as are the calls among `bars`, and the others. */
  entries: Entry[];
  bars: Bar[];
  leftOut: string[];
}

/** An activity with no start time has no place on the timeline, but still opens under its test. */
interface Untimed {
  activity: Activity;
  entry: Entry;
}

/** The indexes are sorted and not the items, so that a million of them need no wrappers. */
function longest<T>(
  all: readonly T[],
  secondsOf: (item: T) => number,
  room: number,
  noun: string,
  leftOut: string[],
): T[] {
  const lengths = new Float64Array(all.map(secondsOf));
  const threshold = all.length > room ? (lengths.toSorted().at(-room) ?? 0) : 0;
  const kept: number[] = [];
  lengths.forEach((seconds, index) => seconds >= threshold && kept.push(index));
  if (all.length > room) {
    const counts = `${formatNumber(all.length - room)} shortest of ${formatNumber(all.length)}`;
    leftOut.push(`the ${counts} ${noun} (none over ${formatDuration(threshold)})`);
  }
  kept.sort((a, b) => (lengths[b] ?? 0) - (lengths[a] ?? 0));
  return kept.slice(0, room).map((index) => all[index] as T);
}

function secondsOf(candidate: Bar | Untimed): number {
  return 'kind' in candidate ? candidate.end - candidate.start : candidate.activity.duration_s;
}

export function select({ lanes, entries, profile }: Analysis, room: Room): Selection {
  const calls: (Bar | Untimed)[] = [];
  const others: typeof calls = [];
  for (const { bars } of lanes) bars.forEach((bar) => (bar.kind === 'call' ? calls : others).push(bar));
  entries.forEach((entry) => {
    for (const activity of entry.activities) {
      if (activity.start_s === undefined) (activity.kind === 'call' ? calls : others).push({ activity, entry });
    }
  });
  const leftOut: string[] = [];
  const noun = profile.shared.length > 0 ? 'tests and fixtures' : 'tests';
  return {
    entries: longest(entries, costSeconds, room.entries, noun, leftOut),
    bars: longest(others, secondsOf, room.otherItems, 'sleeps and spans', leftOut)
      .concat(longest(calls, secondsOf, room.calls, 'calls', leftOut))
      .map((kept) => ('kind' in kept ? kept : activityBar(kept.activity, kept.entry))),
    leftOut,
  };
}
