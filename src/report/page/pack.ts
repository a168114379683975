// Fits an analysis into the page's data, and says what it had to leave out.
import type { Analysis } from '../../analysis/analysis.js';
import { activityBar, type Bar, DEPTH } from '../../analysis/timeline.js';
import { costOf, dockerSeconds, elapsedOf } from '../../analysis/totals.js';
import { maxOf, sumBy } from '../../model/collections.js';
import type { Entry } from '../../model/profile.js';
import { counted, duration, grouped, truncate } from '../../model/text.js';
import { containerEnd, resultOf, shortIds } from '../sections/cells.js';
import {
  type EntryData,
  type ItemData,
  KINDS,
  NONE,
  type PageData,
  type StretchData,
  TICKS_PER_SECOND,
} from './data.js';

/** Together these keep the page under 10 MB. */
const MOST = {
  calls: 100_000,
  otherItems: 30_000,
  entries: 20_000,
  textBytes: 2_800_000,
  textLength: 400,
  stretches: 1000,
};
export const FINDINGS_ON_PAGE = 20;
/** More calls at once than this are drawn over one another. */
const ROWS_PER_DEPTH = 12;

function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** JSON that cannot end its `<script>`. */
export function inlineJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

function bytesOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : new TextEncoder().encode(text).length;
}

/** First come, first served, until the room for text is used up. */
class Strings {
  readonly all = [''];
  refused = 0;
  private readonly indexes = new Map([['', 0]]);
  private bytes = 0;

  indexOf(text = ''): number {
    let index = this.indexes.get(text);
    if (index !== undefined) return index;
    if (this.bytes > MOST.textBytes) {
      this.refused++;
      return 0;
    }
    const kept = truncate(text, MOST.textLength);
    this.bytes += bytesOf(inlineJson(kept)) + 1;
    this.indexes.set(text, (index = this.all.push(kept) - 1));
    return index;
  }
}

/** The `count` with the highest values, highest first, without sorting a million objects. */
function top<T>(items: readonly T[], count: number, valueOf: (item: T) => number): T[] {
  const threshold = items.length > count ? (Float64Array.from(items, valueOf).sort().at(-count) ?? 0) : -Infinity;
  return items
    .filter((item) => valueOf(item) >= threshold)
    .sort((a, b) => valueOf(b) - valueOf(a))
    .slice(0, count);
}

/** Numbers the rows of all lanes from the top. Each lane has its tests, then its fixtures, then its calls and sleeps. */
function layOut({ lanes }: Analysis, kept: ReadonlySet<Bar>): { rowOf: Map<Bar, number>; lanes: PageData['lanes'] } {
  const rowOf = new Map<Bar, number>();
  let firstRow = 0;
  const sizes = lanes.map(({ name, bars }) => {
    const top = firstRow;
    for (const depth of [0, 1, 2]) {
      const busyUntil: number[] = [];
      for (const bar of bars.filter((candidate) => DEPTH[candidate.kind] === depth && kept.has(candidate))) {
        const free = busyUntil.findIndex((until) => until <= bar.start + 1 / TICKS_PER_SECOND);
        const row = free < 0 ? Math.min(busyUntil.length, ROWS_PER_DEPTH - 1) : free;
        busyUntil[row] = Math.max(busyUntil[row] ?? 0, bar.end);
        rowOf.set(bar, firstRow + row);
      }
      firstRow += busyUntil.length;
    }
    return { name: truncate(name, 40), rows: firstRow - top };
  });
  return { rowOf, lanes: sizes.filter(({ rows }) => rows > 0) };
}

export function entryNote({ kind, scope = 'shared', outcome, attempt = 1, worker }: Entry): string {
  if (kind) return (kind === 'fixture' ? `${scope} fixture` : 'shared') + (worker ? ` on ${worker}` : '');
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
      : resultOf(activity)
    : activity.unfinished && 'unfinished';
  const during = activity.phase === 'call' ? undefined : [activity.fixture, activity.phase].filter(Boolean).join(' ');
  return {
    detail: isCall ? shortIds(activity.argv) : '',
    place: activity.origin ?? activity.caller,
    note: [during, state].filter(Boolean).join(', '),
  };
}

function packEntry(entry: Entry, strings: Strings): EntryData {
  const elapsed = elapsedOf(entry);
  return [
    strings.indexOf(entry.name),
    strings.indexOf(entryNote(entry)),
    elapsed === undefined ? NONE : ticks(elapsed),
    entry.calls_measured ? ticks(sumBy(entry.calls, dockerSeconds)) : NONE,
    entry.sleeps_measured || entry.sleeps.length > 0
      ? ticks(sumBy(entry.sleeps, ({ duration_s }) => duration_s))
      : NONE,
    entry.calls.length,
  ];
}

/** Those of the old format have no place on the timeline, but still open under their test. */
function untimedBars(entries: readonly Entry[]): Bar[] {
  return entries.flatMap((entry) =>
    [...entry.calls, ...entry.sleeps]
      .filter(({ start_s }) => start_s === undefined)
      .map((activity) => activityBar(activity, entry)),
  );
}

export function packPage(analysis: Analysis): { data: PageData; leftOut: string[] } {
  const leftOut: string[] = [];
  const lengthOf = ({ start, end }: Bar): number => end - start;
  const longest = <T>(items: readonly T[], count: number, valueOf: (item: T) => number, noun: string): T[] => {
    const kept = top(items, count, valueOf);
    const shortest = kept.at(-1);
    if (shortest !== undefined && kept.length < items.length) {
      leftOut.push(
        `the ${grouped(items.length - count)} shortest of ${grouped(items.length)} ${noun} (none over ${duration(valueOf(shortest))})`,
      );
    }
    return kept;
  };
  const entries = longest(analysis.entries, MOST.entries, costOf, 'tests');
  const all = [...analysis.lanes.flatMap(({ bars }) => bars), ...untimedBars(analysis.entries)];
  const bars = [
    ...longest(
      all.filter(({ kind }) => kind !== 'call'),
      MOST.otherItems,
      lengthOf,
      'sleeps and spans',
    ),
    ...longest(
      all.filter(({ kind }) => kind === 'call'),
      MOST.calls,
      lengthOf,
      'calls',
    ),
  ];

  // Short texts that many items share go in first.
  const strings = new Strings();
  for (const [operation] of analysis.totals.byOperation.slice(0, 200)) strings.indexOf(operation);
  const packedEntries = entries.map((entry) => packEntry(entry, strings));
  const indexOfEntry = new Map<Entry | undefined, number>(entries.map((entry, index) => [entry, index]));
  const { rowOf, lanes } = layOut(analysis, new Set(analysis.lanes.length > 0 ? bars : []));
  const items = bars.map((bar): ItemData => {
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
  if (strings.refused > 0)
    leftOut.push(`${counted(strings.refused, 'name or command', 'names and commands')} of the shortest items`);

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
      maxOf(rowOf.keys(), (bar) => bar.end),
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
