// The page's data, unpacked.
import { memoize } from '../../../model/collections.js';
import { IntervalIndex } from '../../../model/intervals.js';
import { formatDuration } from '../../../model/text.js';
import { type LookData, NONE, type PageData, type StretchData, TICKS_PER_SECOND } from '../data.js';

export interface Entry {
  name: string;
  note: string;
  /** Negative if not measured. */
  elapsed: number;
  docker: number;
  sleep: number;
  calls: number;
  /** Its calls and sleeps, counting those that the page left out. */
  activities: number;
  items: Item[];
}

export interface Item {
  look: LookData;
  wentWrong: boolean;
  row: number;
  start: number;
  end: number;
  name: string;
  detail: string;
  place: string;
  note: string;
  entry: Entry | undefined;
}

export interface Profile {
  end: number;
  lanes: PageData['lanes'];
  looks: LookData[];
  /** Each by start. */
  rows: Item[][];
  entries: Entry[];
  /** For each finding, the items that it is about. */
  findings: Item[][];
}

/** A stretch may cover only part of an item, such as the grace period of a stop. */
const SHARE_INSIDE = 0.3;
const NAME_LEFT_OUT = '(name left out)';

export function timeText(ticks: number): string {
  return ticks < 0 ? 'not measured' : formatDuration(ticks / TICKS_PER_SECOND);
}

export function isActivity({ look }: Item): boolean {
  return look.holds === 'activity';
}

export function itemLength({ start, end }: Item): number {
  return end - start;
}

export function matches(item: Item, lowerCaseText: string): boolean {
  return [item.name, item.detail, item.place, item.note].some((text) => text.toLowerCase().includes(lowerCaseText));
}

function findItems(stretches: readonly StretchData[], entries: readonly Entry[]): Item[] {
  const indexOf = memoize(
    (at: number) => new IntervalIndex(entries[at]?.items.filter(({ row }) => row !== NONE) ?? []),
  );
  return stretches.flatMap(([entry, start, end]) => {
    const overlapOf = (item: Item): number => Math.min(end, item.end) - Math.max(start, item.start);
    const touched = indexOf(entry)
      .overlapping({ start, end })
      .filter((item) => overlapOf(item) > 0);
    const inside = touched.filter(
      (item) => overlapOf(item) >= itemLength(item) * (isActivity(item) ? SHARE_INSIDE : 0.9),
    );
    return inside.length > 0 ? inside : touched.filter(isActivity);
  });
}

export function unpack(data: PageData): Profile {
  const text = (index: number): string => data.strings[index] ?? '';
  const entries = data.entries.map(([name, note, elapsed, docker, sleep, calls, activities]): Entry => {
    return {
      name: text(name) || NAME_LEFT_OUT,
      note: text(note),
      elapsed,
      docker,
      sleep,
      calls,
      activities,
      items: [],
    };
  });
  const rows = data.lanes.flatMap((lane) => Array.from({ length: lane.rows }, (): Item[] => []));
  for (const [index, row, start, length, name, detail, entry, place, note, wentWrong] of data.items) {
    const look = data.looks[index];
    if (!look) continue;
    const texts = { name: text(name) || NAME_LEFT_OUT, detail: text(detail), place: text(place), note: text(note) };
    const item = { look, wentWrong: wentWrong === 1, row, start, end: start + length, entry: entries[entry], ...texts };
    rows[row]?.push(item);
    item.entry?.items.push(item);
  }

  const findings = data.findings.map((stretches) => findItems(stretches, entries));
  return { end: Math.max(1, data.end), lanes: data.lanes, looks: data.looks, rows, entries, findings };
}
