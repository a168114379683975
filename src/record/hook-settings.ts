// What the hooks in Python and Node need to know. It lies in a file beside them, since `env -i` drops variables.
import { mkdirSync } from 'node:fs';
import { CLOCK_ID } from './clock.js';
import { sealOf } from './journal-seal.js';
import type { Variable } from './variables.js';
import type { Workspace } from './workspace.js';

export interface HookSettings {
  journal: string;
  /** Emptied by a hook that has lost lines. */
  journal_seal: string;
  clock_id: number;
  watcher_socket: string;
  /** A connection to the engine's socket is sent to the relay's. Both are empty when there is no relay. */
  engine_socket: string;
  relay_socket: string;
  /** A hook takes these out of its process's environment, and gives them to the children that need them. */
  variables: Variable[];
  /** A folder in which each process that runs tests leaves a file named after its pid. */
  test_markers: string;
}

/** On a request to the relay: the process and line that made it, or `OWN_REQUEST`, which is not recorded. */
export const TAG_HEADER = 'X-Docker-Test-Profile';
export const OWN_REQUEST = 'profiler';
export const WATCHER_SOCKET = 'watcher.sock';
export const TEST_MARKERS = 'testing';

/** A shim for an interpreter notes here which programs it has tried, and the hook removes it again. */
export const SHIM_TRAIL = 'DOCKER_TEST_PROFILE_TRAIL';

export function makeHookSettings(
  workspace: Workspace,
  relay: { socket: string; engineSocket: string } | undefined,
  variables: Variable[],
): HookSettings {
  mkdirSync(workspace.path(TEST_MARKERS), { recursive: true });
  return {
    journal: workspace.journal,
    journal_seal: sealOf(workspace.journal),
    clock_id: CLOCK_ID,
    watcher_socket: workspace.path(WATCHER_SOCKET),
    engine_socket: relay?.engineSocket ?? '',
    relay_socket: relay?.socket ?? '',
    variables,
    test_markers: workspace.path(TEST_MARKERS),
  };
}
