// What the page's script is given. Tuples and a table of strings keep 100,000 calls within a few megabytes.
import type { Look } from '../../model/kinds.js';

/** An index into `strings`. 0 is the empty string. */
type Text = number;

export const TICKS_PER_SECOND = 10_000;
/** For a row or an entry that an item does not have, and for what was not measured. */
export const NONE = -1;

/** The type of the data's element when it holds gzipped JSON in base64. */
export const GZIPPED = 'application/gzip';

export type ItemData = [
  look: number,
  row: number,
  start: number,
  length: number,
  name: Text,
  detail: Text,
  entry: number,
  place: Text,
  note: Text,
  wentWrong: 0 | 1,
];
export type EntryData = [
  name: Text,
  note: Text,
  elapsed: number,
  docker: number,
  sleep: number,
  calls: number,
  activities: number,
];
export type StretchData = [entry: number, start: number, end: number];

/** `holds` says what its spans are. */
export type LookData = Look & { holds: 'test' | 'fixture' | 'container' | 'activity' };

export interface PageData {
  /** Times are in ticks. */
  end: number;
  strings: string[];
  looks: LookData[];
  lanes: { name: string; rows: number }[];
  /** In each row, by start. */
  items: ItemData[];
  entries: EntryData[];
  /** For each finding on the page, what it is about. */
  findings: StretchData[][];
}
