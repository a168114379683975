// The page's data, unpacked.
import { duration } from '../../../model/text.js';
import { KINDS, NONE, type PageData, type StretchData, TICKS_PER_SECOND } from '../data.js';

export interface Entry {
  name: string;
  note: string;
  /** Negative if not measured. */
  elapsed: number;
  docker: number;
  sleep: number;
  calls: number;
  items: Item[];
}

export interface Item {
  kind: (typeof KINDS)[number];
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
  /** Each by start. */
  rows: Item[][];
  entries: Entry[];
  itemsOfFinding: (index: number) => Item[];
}

/** A stretch may cover only part of an item, such as the grace period of a stop. */
const SHARE_INSIDE = 0.3;

export function timeText(ticks: number): string {
  return ticks < 0 ? 'not measured' : duration(ticks / TICKS_PER_SECOND);
}

export function matches(item: Item, lowerCaseText: string): boolean {
  return [item.name, item.detail, item.place].some((text) => text.toLowerCase().includes(lowerCaseText));
}

export function unpack(data: PageData): Profile {
  const text = (index: number): string => data.strings[index] ?? '';
  const entries = data.entries.map(([name, note, elapsed, docker, sleep, calls]): Entry => ({
    name: text(name) || '(name left out)',
    note: text(note),
    elapsed,
    docker,
    sleep,
    calls,
    items: [],
  }));
  const rows = data.lanes.flatMap((lane) => Array.from({ length: lane.rows }, (): Item[] => []));
  for (const [kind, row, start, length, name, detail, entry, place, note] of data.items) {
    const texts = { name: text(name), detail: text(detail), place: text(place), note: text(note) };
    const item: Item = {
      kind: KINDS[kind] ?? 'call',
      row,
      start,
      end: start + length,
      entry: entries[entry],
      ...texts,
    };
    rows[row]?.push(item);
    item.entry?.items.push(item);
  }

  const inside = ([entry, start, end]: StretchData): Item[] =>
    (entries[entry]?.items ?? []).filter((item) => {
      const [overlap, length] = [Math.min(end, item.end) - Math.max(start, item.start), item.end - item.start];
      const needed = item.kind === 'call' || item.kind === 'sleep' ? SHARE_INSIDE : 0.9;
      return item.row !== NONE && overlap > 0 && overlap >= length * needed;
    });
  return {
    end: Math.max(1, data.end),
    lanes: data.lanes,
    rows,
    entries,
    itemsOfFinding: (index) => (data.findings[index] ?? []).flatMap(inside),
  };
}
