// What the hooks in Python and Node need to know. It lies in a file beside them, since `env -i` drops variables.
import { mkdirSync } from 'node:fs';
import { CLOCK_ID } from './clock.js';
import { sealOf } from './journal-seal.js';
import type { Workspace } from './workspace.js';

export interface HookSettings {
  journal: string;
  /** Emptied by a hook that has lost lines. */
  journal_seal: string;
  clock_id: number;
  watcher_socket: string;
  /** Empty when there is no relay. */
  relay_socket: string;
  /** A folder in which each process that runs tests leaves a file named after its pid. */
  test_markers: string;
}

/** On a request to the relay: the process and line that made it, or `OWN_REQUEST`, which is not recorded. */
export const TAG_HEADER = 'X-Docker-Test-Profile';
export const OWN_REQUEST = 'profiler';
export const WATCHER_SOCKET = 'watcher.sock';
export const TEST_MARKERS = 'testing';

export function hookSettings(workspace: Workspace, relaySocket: string | undefined): string {
  mkdirSync(workspace.path(TEST_MARKERS), { recursive: true });
  const settings: HookSettings = {
    journal: workspace.journal,
    journal_seal: sealOf(workspace.journal),
    clock_id: CLOCK_ID,
    watcher_socket: workspace.path(WATCHER_SOCKET),
    relay_socket: relaySocket ?? '',
    test_markers: workspace.path(TEST_MARKERS),
  };
  return JSON.stringify(settings);
}
