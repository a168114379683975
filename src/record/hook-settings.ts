// Makes the settings that the hooks in Python and Node start from.
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { LIMITS } from '../model/limits.js';
import type { Recorder } from '../model/profile.js';
import { CLOCK_ID } from '../probes/shared/clock.js';
import { lossMarkerPath } from '../probes/shared/journal-writer.js';
import { describeInbox } from '../probes/shared/secrets.js';
import { DOCKER_SHIM, type HookSettings, TEST_MARKERS, WATCHER_SOCKET } from '../probes/shared/settings.js';
import type { Variable } from '../probes/shared/variables.js';
import { listRunnersWith } from '../runners/index.js';
import { VOLATILE_VARIABLES } from '../runners/volatile.js';
import type { ToolsContext } from './recorder.js';
import { SHIMS } from './shims.js';

export function makeHookSettings(
  hook: Recorder,
  { workspace, tools }: ToolsContext,
  relay: { socket: string; engineSocket: string } | undefined,
  variables: Variable[],
): HookSettings {
  mkdirSync(workspace.path(TEST_MARKERS), { recursive: true });
  return {
    journal: workspace.journal,
    loss_marker: lossMarkerPath(workspace.journal),
    clock_id: CLOCK_ID,
    brief_s: LIMITS.briefSeconds,
    brief_kept: LIMITS.briefTests.python,
    secrets: describeInbox(workspace.keeper?.inbox),
    watcher_socket: workspace.path(WATCHER_SOCKET),
    engine_socket: relay?.engineSocket ?? '',
    relay_socket: relay?.socket ?? '',
    variables,
    claim: tools.claim,
    shims: tools.path(SHIMS),
    docker_shim: workspace.path(DOCKER_SHIM),
    runner_packages: listRunnersWith(hook)
      .flatMap(({ ownPackages = [] }) => ownPackages)
      .join('|'),
    test_markers: workspace.path(TEST_MARKERS),
    fingerprint_key: randomBytes(16).toString('hex'),
    volatile_variables: VOLATILE_VARIABLES,
  };
}
