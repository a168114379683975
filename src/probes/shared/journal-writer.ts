// Appends to the journal, and says so when a line is lost.
import type { JournalLine } from '../../journal/schema.js';
import { ignoreErrors } from '../../model/errors.js';
import { byteLength, closeSync, constants, openSync, stringify, writeSync } from './originals.js';

/**
 * A recorder that cannot write the journal empties this file of one byte. That takes no room on the disk, passes any
 * `ulimit -f`, and is open to a suite that has switched user.
 */
export function lossMarkerPath(journalPath: string): string {
  return `${journalPath}.intact`;
}

/** It fails if the run is over or its folder is gone, and that counts as a loss too. */
export function markLoss(journalPath: string): void {
  ignoreErrors(() => closeSync(openSync(lossMarkerPath(journalPath), constants.O_WRONLY | constants.O_TRUNC)));
}

export function openJournal(journalPath: string): number {
  return openSync(journalPath, constants.O_WRONLY | constants.O_APPEND);
}

/**
 * Appends with one write, so lines of different processes never mix, and says whether it could. The newline in front
 * keeps a torn line from taking this one with it.
 */
export function writeLines(descriptor: number, lines: readonly JournalLine[]): boolean {
  const text = `\n${lines.map((line) => stringify(line)).join('\n')}\n`;
  return ignoreErrors(() => writeSync(descriptor, text)) === byteLength(text);
}

/** It never throws, never creates the file, and leaves no descriptor open for the suite to find. */
export function appendLines(journalPath: string, lines: readonly JournalLine[]): void {
  const descriptor = ignoreErrors(() => openJournal(journalPath));
  if (descriptor === undefined || !ignoreErrors(() => writeLines(descriptor, lines))) markLoss(journalPath);
  if (descriptor !== undefined) ignoreErrors(() => closeSync(descriptor));
}
