// What the hooks in Python and Node need to know. It lies in a file beside them, since `env -i` drops variables.
import type { HookSecrets } from './secrets.js';
import type { Variable } from './variables.js';

export interface HookSettings {
  journal: string;
  /** Emptied by a hook that has lost lines. */
  loss_marker: string;
  clock_id: number;
  /** A test is brief if no part of it takes this long. A Python process records the phases and fixtures of only so many. */
  brief_s: number;
  brief_kept: number;
  secrets: HookSecrets;
  watcher_socket: string;
  /** A connection to the engine's socket is sent to the relay's. Both are empty when there is no relay. */
  engine_socket: string;
  relay_socket: string;
  /** A hook takes these out of its process's environment, and gives them to the children that need them. */
  variables: Variable[];
  /** It exists while the run lasts. No child gets a variable without it. */
  claim: string;
  /** The folder of the shims. */
  shims: string;
  /** A file that holds a `DockerShim`. It is missing where each call has to go through the shim. */
  docker_shim: string;
  /** A folder in which each process that runs tests leaves a file named after its pid. */
  test_markers: string;
  /** A pattern for the names of the packages that test runners are made of. */
  runner_packages: string;
  /** The key for fingerprints of environments, which is new in each run, and a pattern for the names that they leave out. */
  fingerprint_key: string;
  volatile_variables: string;
}

/** What a hook needs to know to start docker in the shim's place. */
export interface DockerShim {
  /** The size of each shim's script, by the name of its program. */
  bytes: Record<string, number>;
  /** These are taken out of a call's environment. */
  variables: Pick<Variable, 'name' | 'unset_if' | 'undo'>[];
  /** Any text that holds one of our paths holds this. */
  mark: string;
  /** The variables by which a runner says whose call it is. */
  runner_variables: string[];
}

/** On a request to the relay: the process and line that made it, or `OWN_REQUEST`, which is not recorded. */
export const TAG_HEADER = 'X-Docker-Test-Profile';
export const OWN_REQUEST = 'profiler';
export const WATCHER_SOCKET = 'watcher.sock';
export const DOCKER_SHIM = 'docker-shim.json';
export const TEST_MARKERS = 'testing';

/** Our processes go by this name, so that a teardown which ends every `node`, `perl` or `docker` passes them over. */
export const PROCESS_TITLE = 'dtp';

/** A shim for an interpreter notes here which programs it has tried, and the hook removes it again. */
export const SHIM_TRAIL = 'DOCKER_TEST_PROFILE_TRAIL';
