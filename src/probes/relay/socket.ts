// The relay's socket file.
import { chmodSync, chownSync, realpathSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { ignoreErrors } from '../../model/errors.js';

const OTHERS_MAY_ENTER = 0o001;

function isOpenToAll(folder: string): boolean {
  return (statSync(folder).mode & OTHERS_MAY_ENTER) !== 0 && (folder === '/' || isOpenToAll(dirname(folder)));
}

/** Opens a socket, made for its owner alone, to those who could reach the real one and to nobody else. */
export function copyAccess(realSocket: string, relaySocket: string): void {
  const real = realpathSync(realSocket);
  if (!isOpenToAll(dirname(real))) return;
  const { gid, mode } = statSync(real);
  // If we are not in its group, ours stays private.
  ignoreErrors(() => {
    chownSync(relaySocket, -1, gid);
    chmodSync(relaySocket, 0o600 | (mode & 0o066));
  });
}

/** Atomic, so that a client finds the relay or the engine, and never nothing. The workspace may be gone already. */
export function linkToEngine(relaySocket: string, realSocket: string): void {
  const draft = `${relaySocket}.link`;
  ignoreErrors(() => {
    rmSync(draft, { force: true });
    symlinkSync(realSocket, draft);
    renameSync(draft, relaySocket);
  });
}
