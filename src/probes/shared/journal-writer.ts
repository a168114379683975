import { closeSync, constants, openSync, writeSync } from 'node:fs';
import type { JournalLine } from '../../journal/schema.js';
import { markLoss } from './loss-marker.js';

// Taken now, because a suite may mock `fs` later.
const [open, write, close] = [openSync, writeSync, closeSync];

function isWrittenWhole(journalPath: string, line: JournalLine): boolean {
  try {
    const bytes = Buffer.from(`\n${JSON.stringify(line)}\n`);
    const descriptor = open(journalPath, constants.O_WRONLY | constants.O_APPEND);
    try {
      return write(descriptor, bytes) === bytes.length;
    } finally {
      close(descriptor);
    }
  } catch {
    return false;
  }
}

/**
 * Appends with one write, so lines of different processes never mix. The newline in front keeps a torn line from
 * taking this one with it. It never throws and never creates the file.
 */
export function appendLine(journalPath: string, line: JournalLine): void {
  if (!isWrittenWhole(journalPath, line)) markLoss(journalPath);
}
