// The relay's socket file.
import { chmodSync, chownSync, realpathSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';

const OTHERS_MAY_ENTER = 0o001;

function isOpenToAll(folder: string): boolean {
  return (statSync(folder).mode & OTHERS_MAY_ENTER) !== 0 && (folder === '/' || isOpenToAll(dirname(folder)));
}

/** Opens a socket, made for its owner alone, to those who could reach the real one and to nobody else. */
export function copyAccess(realSocket: string, relaySocket: string): void {
  const real = realpathSync(realSocket);
  if (!isOpenToAll(dirname(real))) return;
  const { gid, mode } = statSync(real);
  try {
    chownSync(relaySocket, -1, gid);
    chmodSync(relaySocket, 0o600 | (mode & 0o066));
  } catch {
    // We are not in its group, so ours stays private.
  }
}

/** Atomic, so that a client finds the relay or the engine, and never nothing. */
export function linkToEngine(relaySocket: string, realSocket: string): void {
  const draft = `${relaySocket}.link`;
  try {
    rmSync(draft, { force: true });
    symlinkSync(realSocket, draft);
    renameSync(draft, relaySocket);
  } catch {
    // The workspace is gone already.
  }
}
