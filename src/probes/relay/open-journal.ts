import { constants, openSync, writeSync } from 'node:fs';
import type { JournalLine } from '../../journal/schema.js';

/** As `appendLine`, on a file that stays open: here the time to open it would be added to every request. */
export function openJournal(path: string): (line: JournalLine) => boolean {
  const descriptor = openSync(path, constants.O_WRONLY | constants.O_APPEND);
  return (line) => {
    const bytes = Buffer.from(`\n${JSON.stringify(line)}\n`);
    try {
      return writeSync(descriptor, bytes) === bytes.length;
    } catch {
      return false;
    }
  };
}
