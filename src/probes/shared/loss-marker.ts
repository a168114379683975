// How a recorder that cannot write the journal says so: it empties a file of one byte. That takes no room on the
// disk, passes any `ulimit -f`, and is open to a suite that has switched user.
import { chmodSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { ignoreErrors } from '../../model/errors.js';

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

/** It fails if the run is over or its folder is gone, and that counts as a loss too. */
export function markLoss(journalPath: string): void {
  ignoreErrors(() => truncate(lossMarkerPath(journalPath)));
}

export function isJournalComplete(journalPath: string): boolean {
  return ignoreErrors(() => statSync(lossMarkerPath(journalPath)).size > 0) ?? false;
}
