// Which tests and spans the page has room for: the longest of each kind.
import type { Analysis } from '../../analysis/analysis.js';
import { activityBar, type Bar } from '../../analysis/lanes.js';
import { costSeconds } from '../../analysis/totals.js';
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

/** Calls `visit` with each candidate's length and what makes it, so that a million need not all be made. */
type Candidates<T> = (visit: (seconds: number, make: () => T) => void) => void;

function longest<T>(candidates: Candidates<T>, room: number, noun: string, leftOut: string[]): T[] {
  const lengths: number[] = [];
  candidates((seconds) => lengths.push(seconds));
  const threshold = lengths.length > room ? (Float64Array.from(lengths).sort().at(-room) ?? 0) : 0;
  const above: { seconds: number; item: T }[] = [];
  const level: typeof above = [];
  candidates((seconds, make) => {
    if (seconds > threshold) above.push({ seconds, item: make() });
    else if (seconds === threshold && level.length < room) level.push({ seconds, item: make() });
  });
  if (lengths.length > room) {
    const counts = `${formatNumber(lengths.length - room)} shortest of ${formatNumber(lengths.length)}`;
    leftOut.push(`the ${counts} ${noun} (none over ${formatDuration(threshold)})`);
  }
  return [...above.sort((a, b) => b.seconds - a.seconds), ...level].slice(0, room).map(({ item }) => item);
}

/** Activities with no start time have no place on the timeline, but still open under their test. */
function listBars({ lanes, entries }: Analysis, wantsCalls: boolean): Candidates<Bar> {
  return (visit) => {
    for (const { bars } of lanes) {
      for (const bar of bars) if ((bar.kind === 'call') === wantsCalls) visit(bar.end - bar.start, () => bar);
    }
    for (const entry of entries) {
      for (const activity of entry.activities) {
        if (activity.start_s === undefined && (activity.kind === 'call') === wantsCalls)
          visit(activity.duration_s, () => activityBar(activity, entry));
      }
    }
  };
}

export function select(analysis: Analysis, room: Room): Selection {
  const leftOut: string[] = [];
  const tests: Candidates<Entry> = (visit) =>
    analysis.entries.forEach((entry) => visit(costSeconds(entry), () => entry));
  return {
    entries: longest(tests, room.entries, analysis.profile.shared.length > 0 ? 'tests and fixtures' : 'tests', leftOut),
    bars: [
      ...longest(listBars(analysis, false), room.otherItems, 'sleeps and spans', leftOut),
      ...longest(listBars(analysis, true), room.calls, 'calls', leftOut),
    ],
    leftOut,
  };
}
