// How a recorder that cannot write the journal says so: it empties a file of one byte. That takes no room on the
// disk, passes any `ulimit -f`, and is open to a suite that has switched user.
import { chmodSync, statSync, truncateSync, writeFileSync } from 'node:fs';

// Taken now, because a suite may mock `fs` later.
const truncate = truncateSync;

export function sealOf(journalPath: string): string {
  return `${journalPath}.intact`;
}

/** Throws on a disk that is full already. */
export function makeSeal(journalPath: string): void {
  writeFileSync(sealOf(journalPath), '1');
  chmodSync(sealOf(journalPath), 0o622);
}

export function breakSeal(journalPath: string): void {
  try {
    truncate(sealOf(journalPath));
  } catch {
    // The run is over, or its folder is gone, which counts as broken.
  }
}

export function isSealed(journalPath: string): boolean {
  try {
    return statSync(sealOf(journalPath)).size > 0;
  } catch {
    return false;
  }
}
