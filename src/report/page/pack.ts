// Fits an analysis into the page's data, and says what it had to leave out.
import type { Analysis } from '../../analysis/analysis.js';
import { type Bar, barDepth } from '../../analysis/lanes.js';
import { elapsedSeconds, tallyKind } from '../../analysis/totals.js';
import { maxBy } from '../../model/collections.js';
import { byKind, type KindName, kindOf, KINDS, PER_ENTRY_KINDS } from '../../model/kinds.js';
import { formatLocation, type Location } from '../../model/location.js';
import type { Entry } from '../../model/profile.js';
import { formatDuration, formatNumber, pluralize, truncate } from '../../model/text.js';
import { escapeControls } from '../document.js';
import { containerEnd, describeResult, shortIds } from '../sections/cells.js';
import type { EntryData, ItemData, LookData, PageData, StretchData } from './data.js';
import { NONE, TICKS_PER_SECOND } from './data.js';
import { chooseLook, LOOKS } from './looks.js';
import { type Room, select } from './selection.js';
import { Strings } from './strings.js';

/** These keep the page quick to open, and leave most of its 10 MB for text. */
const MOST = { calls: 100_000, otherItems: 30_000, entries: 20_000, stretches: 10_000 };
export const FINDINGS_ON_PAGE = 20;
/** More at once than this are drawn over one another: tests or containers, fixtures, activities, parts, steps. */
const ROWS_PER_DEPTH = [64, 12, 12, 12, 12];
/** These short words say much, so they are never left out. */
const KEYWORDS = ['sleep', 'passed', 'failed', 'unfinished', 'skipped'];

function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Numbers the rows of all lanes from the top. Each lane has its tests, then its fixtures, then its activities. */
function layOut({ lanes }: Analysis, kept: ReadonlySet<Bar>): { rowOf: Map<Bar, number>; lanes: PageData['lanes'] } {
  const rowOf = new Map<Bar, number>();
  let firstRow = 0;
  const sizes = lanes.map(({ name, bars }) => {
    const top = firstRow;
    for (const [depth, mostRows] of ROWS_PER_DEPTH.entries()) {
      const busyUntil: number[] = [];
      for (const bar of bars.filter((candidate) => barDepth(candidate) === depth && kept.has(candidate))) {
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

export function entryNote({ role, scope = 'shared', outcome, attempt = 1, worker }: Entry): string {
  if (role !== 'test') {
    const what = role === 'fixture' ? `${truncate(scope, 40)} fixture` : 'shared';
    return [worker ? `${what} on ${truncate(worker, 40)}` : what, outcome].filter(Boolean).join(', ');
  }
  return attempt > 1 ? `${outcome ?? 'ran'} on attempt ${attempt}` : (outcome ?? '');
}

function describe({ activity, container, entry, kind }: Bar): { detail?: string; place?: Location; note?: string } {
  if (container) {
    const cpu = container.cpu_s !== undefined && `${formatDuration(container.cpu_s)} of CPU`;
    const note = [`made by ${container.owner}`, cpu, containerEnd(container)].filter(Boolean).join(', ');
    return kind === 'stage' ? { note: container.name } : { detail: container.image, place: container.location, note };
  }
  if (!activity)
    return entry && (kind === 'test' || entry.role !== 'test') ? { place: entry.location, note: entryNote(entry) } : {};
  if (activity.kind === 'build-step') return { place: activity.caller, note: activity.cached ? 'cached' : '' };
  const during = activity.phase === 'call' ? undefined : [activity.fixture, activity.phase].filter(Boolean).join(' ');
  return {
    detail: shortIds(kindOf(activity).detail?.(activity) ?? ''),
    place: activity.origin ?? activity.caller,
    note: [during, activity.stream ? 'in the background' : describeResult(activity)].filter(Boolean).join(', '),
  };
}

function packEntry(entry: Entry, strings: Strings): EntryData {
  const [elapsed, totals] = [elapsedSeconds(entry), byKind((kind) => tallyKind([entry], kind))];
  const isKnown = (kind: KindName): boolean => entry.measured[kind] === 'all' || totals[kind].count > 0;
  // The page's figures are plain numbers, so the note says where one is only a part.
  const gaps = PER_ENTRY_KINDS.filter((kind) => (entry.measured[kind] ?? 'all') !== 'all' && isKnown(kind));
  const notes = [entryNote(entry), ...gaps.map((kind) => `some ${KINDS[kind].list} not measured`)];
  return [
    strings.indexOf(entry.name),
    strings.indexOf(notes.filter(Boolean).join(', ')),
    elapsed === undefined ? NONE : ticks(elapsed),
    isKnown('call') ? ticks(totals.call.total) : NONE,
    isKnown('sleep') ? ticks(totals.sleep.total) : NONE,
    isKnown('call') ? totals.call.count : NONE,
    entry.activities.length,
  ];
}

const LOOK_NAMES = Object.keys(LOOKS);

function packLooks(): LookData[] {
  const holds = { test: 'test', failed: 'test', fixture: 'fixture', container: 'container' } as const;
  return Object.entries(LOOKS).map(([name, look]) => ({
    ...look,
    holds: name in holds ? holds[name as keyof typeof holds] : 'activity',
  }));
}

/** With no timeline, calls are seen only under their tests. If not all fit, the longest few say as much. */
function roomFor({ lanes, totals }: Analysis): Room {
  return lanes.length === 0 && totals.call.count > MOST.calls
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
    const [look, isOwn] = [chooseLook(bar), bar.name === bar.entry?.name];
    const isUnfinished = bar.activity
      ? bar.activity.unfinished && !bar.activity.stream
      : isOwn && bar.entry?.outcome === 'unfinished';
    return [
      LOOK_NAMES.indexOf(look),
      rowOf.get(bar) ?? NONE,
      start,
      ticks(bar.end) - start,
      strings.indexOf(bar.name),
      strings.indexOf(detail),
      indexOfEntry.get(bar.entry) ?? NONE,
      strings.indexOf(formatLocation(place)),
      strings.indexOf(note),
      look === 'failed' || isUnfinished ? 1 : 0,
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
  const lastEnd = maxBy(rowOf.keys(), (bar) => bar.end);
  const end = ticks(Math.max(analysis.breakdown?.elapsed ?? 0, lastEnd));
  items.sort((a, b) => a[2] - b[2]);
  const data = { end, strings: strings.all, looks: packLooks(), lanes, items, entries: packedEntries, findings };
  return { data, leftOut };
}
