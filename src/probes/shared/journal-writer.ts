import { closeSync, constants, openSync, writeSync } from 'node:fs';
import type { JournalLine } from '../../journal/schema.js';
import { ignoreErrors } from '../../model/errors.js';
import { markLoss } from './loss-marker.js';

// Taken now, because a suite may mock `fs` later.
const [open, write, close] = [openSync, writeSync, closeSync];

export function openJournal(journalPath: string): number {
  return open(journalPath, constants.O_WRONLY | constants.O_APPEND);
}

/**
 * Appends with one write, so lines of different processes never mix, and says whether it could. The newline in front
 * keeps a torn line from taking this one with it.
 */
export function writeLine(descriptor: number, line: JournalLine): boolean {
  const text = `\n${JSON.stringify(line)}\n`;
  return ignoreErrors(() => write(descriptor, text)) === Buffer.byteLength(text);
}

/** It never throws, never creates the file, and leaves no descriptor open for the suite to find. */
export function appendLine(journalPath: string, line: JournalLine): void {
  const descriptor = ignoreErrors(() => openJournal(journalPath));
  if (descriptor === undefined || !ignoreErrors(() => writeLine(descriptor, line))) markLoss(journalPath);
  if (descriptor !== undefined) ignoreErrors(() => close(descriptor));
}
