// Fits an analysis into the page's data, and says what it had to leave out.
import type { Analysis } from '../../analysis/analysis.js';
import { type Bar, DEPTH } from '../../analysis/lanes.js';
import { dockerSeconds, elapsedSeconds } from '../../analysis/totals.js';
import { maxBy, sumBy } from '../../model/collections.js';
import type { Entry } from '../../model/profile.js';
import { formatNumber, pluralize, truncate } from '../../model/text.js';
import { escapeControls } from '../document.js';
import { containerEnd, describeResult, shortIds } from '../sections/cells.js';
import {
  type EntryData,
  type ItemData,
  KINDS,
  NONE,
  type PageData,
  type StretchData,
  TICKS_PER_SECOND,
} from './data.js';
import { type Room, select } from './selection.js';
import { Strings } from './strings.js';

/** These keep the page quick to open, and leave most of its 10 MB for text. */
const MOST = {
  calls: 100_000,
  otherItems: 30_000,
  entries: 20_000,
  stretches: 10_000,
};
export const FINDINGS_ON_PAGE = 20;
/** More at once than this are drawn over one another: tests or containers, fixtures, calls. */
const ROWS_PER_DEPTH = [64, 12, 12];
/** The page's script looks for these, so they are never left out. */
const KEYWORDS = ['sleep', 'passed', 'failed', 'unfinished', 'skipped'];

function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Numbers the rows of all lanes from the top. Each lane has its tests, then its fixtures, then its calls and sleeps. */
function layOut({ lanes }: Analysis, kept: ReadonlySet<Bar>): { rowOf: Map<Bar, number>; lanes: PageData['lanes'] } {
  const rowOf = new Map<Bar, number>();
  let firstRow = 0;
  const sizes = lanes.map(({ name, bars }) => {
    const top = firstRow;
    for (const [depth, mostRows] of ROWS_PER_DEPTH.entries()) {
      const busyUntil: number[] = [];
      for (const bar of bars.filter((candidate) => DEPTH[candidate.kind] === depth && kept.has(candidate))) {
        const free = busyUntil.findIndex((until) => until <= bar.start + 1 / TICKS_PER_SECOND);
        const row = free < 0 ? Math.min(busyUntil.length, mostRows - 1) : free;
        busyUntil[row] = Math.max(busyUntil[row] ?? 0, bar.end);
        rowOf.set(bar, firstRow + row);
      }
      firstRow += busyUntil.length;
    }
    return { name: escapeControls(truncate(name, 40)), rows: firstRow - top };
  });
  return { rowOf, lanes: sizes.filter(({ rows }) => rows > 0) };
}

export function entryNote({ kind, scope = 'shared', outcome, attempt = 1, worker }: Entry): string {
  if (kind) {
    const what = kind === 'fixture' ? `${truncate(scope, 40)} fixture` : 'shared';
    return [worker ? `${what} on ${truncate(worker, 40)}` : what, outcome].filter(Boolean).join(', ');
  }
  return attempt > 1 ? `${outcome ?? 'ran'} on attempt ${attempt}` : (outcome ?? '');
}

function describe({ activity, container, entry, kind }: Bar): { detail?: string; place?: string; note?: string } {
  if (container)
    return {
      detail: `${container.image}, made by ${container.owner}`,
      place: container.location,
      note: containerEnd(container),
    };
  if (!activity)
    return kind === 'test' || entry?.kind ? { place: entry?.location, note: entry && entryNote(entry) } : {};
  const isCall = activity.type === 'docker';
  const state = isCall
    ? activity.stream
      ? 'in the background'
      : describeResult(activity)
    : activity.unfinished && 'unfinished';
  const during = activity.phase === 'call' ? undefined : [activity.fixture, activity.phase].filter(Boolean).join(' ');
  return {
    detail: isCall ? shortIds(activity.argv) : '',
    place: activity.origin ?? activity.caller,
    note: [during, state].filter(Boolean).join(', '),
  };
}

/** The page's figures are plain numbers, so the note says where one is only a part. */
function gapNotes(entry: Entry): string[] {
  return (['calls', 'sleeps'] as const)
    .filter((kind) => entry[`${kind}_gap`] && entry[kind].length > 0)
    .map((kind) => `some ${kind} not measured`);
}

function packEntry(entry: Entry, strings: Strings): EntryData {
  const elapsed = elapsedSeconds(entry);
  return [
    strings.indexOf(entry.name),
    strings.indexOf([entryNote(entry), ...gapNotes(entry)].filter(Boolean).join(', ')),
    elapsed === undefined ? NONE : ticks(elapsed),
    entry.calls_measured || entry.calls.length > 0 ? ticks(sumBy(entry.calls, dockerSeconds)) : NONE,
    entry.sleeps_measured || entry.sleeps.length > 0
      ? ticks(sumBy(entry.sleeps, ({ duration_s }) => duration_s))
      : NONE,
    entry.calls_measured || entry.calls.length > 0 ? entry.calls.length : NONE,
    entry.calls.length + entry.sleeps.length,
  ];
}

/** With no timeline, calls are seen only under their tests. If not all fit, the longest few say as much. */
function roomFor({ lanes, totals }: Analysis): Room {
  return lanes.length === 0 && totals.docker.count > MOST.calls
    ? { calls: 10_000, otherItems: 3000, entries: 5000 }
    : MOST;
}

export function packPage(analysis: Analysis, textBytes: number): { data: PageData; leftOut: string[] } {
  const { entries, bars, leftOut } = select(analysis, roomFor(analysis));

  // Short texts that many items share go in first, and all else leaves room for commands.
  const strings = new Strings(textBytes / 2);
  for (const keyword of KEYWORDS) strings.indexOf(keyword);
  for (const [operation] of analysis.totals.byOperation.slice(0, 200)) strings.indexOf(operation);
  const packedEntries = entries.map((entry) => packEntry(entry, strings));
  const indexOfEntry = new Map<Entry | undefined, number>(entries.map((entry, index) => [entry, index]));
  const { rowOf, lanes } = layOut(analysis, new Set(analysis.lanes.length > 0 ? bars : []));
  const items = bars.map((bar): ItemData => {
    if (bar.kind === 'call') strings.room = textBytes;
    const { detail, place, note } = describe(bar);
    const start = ticks(bar.start);
    const [name, details, where, notes] = [
      strings.indexOf(bar.name),
      strings.indexOf(detail),
      strings.indexOf(place),
      strings.indexOf(note),
    ];
    return [
      KINDS.indexOf(bar.kind),
      rowOf.get(bar) ?? NONE,
      start,
      ticks(bar.end) - start,
      name,
      details,
      indexOfEntry.get(bar.entry) ?? NONE,
      where,
      notes,
    ];
  });
  if (strings.refused.size > 0)
    leftOut.push(`${pluralize(strings.refused.size, 'name or command', 'names and commands')} of the shortest items`);
  if (analysis.findings.slice(0, FINDINGS_ON_PAGE).some(({ stretches }) => stretches.length > MOST.stretches))
    leftOut.push(`a finding's highlights past the first ${formatNumber(MOST.stretches)}`);

  const findings = analysis.findings
    .slice(0, FINDINGS_ON_PAGE)
    .map(({ stretches }) =>
      stretches
        .slice(0, MOST.stretches)
        .map(({ entry, start, end }): StretchData => [indexOfEntry.get(entry) ?? NONE, ticks(start), ticks(end)]),
    );
  const end = ticks(
    Math.max(
      analysis.breakdown?.elapsed ?? 0,
      maxBy(rowOf.keys(), (bar) => bar.end),
    ),
  );
  return {
    data: {
      end,
      strings: strings.all,
      lanes,
      items: items.sort((a, b) => a[2] - b[2]),
      entries: packedEntries,
      findings,
    },
    leftOut,
  };
}
