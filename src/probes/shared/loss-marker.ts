// How a recorder that cannot write the journal says so: it empties a file of one byte. That takes no room on the
// disk, passes any `ulimit -f`, and is open to a suite that has switched user.
import { chmodSync, statSync, truncateSync, writeFileSync } from 'node:fs';

// Taken now, because a suite may mock `fs` later.
const truncate = truncateSync;

export function lossMarkerPath(journalPath: string): string {
  return `${journalPath}.intact`;
}

/** Throws on a disk that is full already. */
export function createLossMarker(journalPath: string): void {
  writeFileSync(lossMarkerPath(journalPath), '1');
  chmodSync(lossMarkerPath(journalPath), 0o622);
}

export function markLoss(journalPath: string): void {
  try {
    truncate(lossMarkerPath(journalPath));
  } catch {
    // The run is over, or its folder is gone, which counts as broken.
  }
}

export function isJournalComplete(journalPath: string): boolean {
  try {
    return statSync(lossMarkerPath(journalPath)).size > 0;
  } catch {
    return false;
  }
}
