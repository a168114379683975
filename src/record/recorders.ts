// Installs the recorders that were asked for. One that cannot work steps aside, and the report says so.
import { note, warning } from '../model/problems.js';
import { type Problem, type Recorder, RECORDERS } from '../model/profile.js';
import { messageOf } from '../model/text.js';
import { installRelay, type Relay } from './api.js';
import { installEvents } from './events.js';
import { TEST_MARKERS } from './hook-settings.js';
import { installNode } from './node.js';
import { installPytest } from './pytest.js';
import { type Environment, type Installed, type Setting, StepAside, type Variable, withVariables } from './recorder.js';
import { usesDockerSdk } from './sdk-detection.js';
import { Shims } from './shims.js';
import { startWatcher } from './watcher.js';

export interface Recording {
  env: Environment;
  recorders: Recorder[];
  /** Says what we changed in the suite's environment, for the report of a suite that failed. */
  changes?: Problem | undefined;
  stop: () => Promise<void>;
}

const WHAT_IS_LOST: Record<Recorder, string> = {
  cli: 'Docker commands were not recorded by the shim',
  pytest: 'pytest was not recorded',
  node: 'Node tests were not recorded',
  api: 'Engine API requests were not recorded',
  events: 'Containers were not recorded',
};
/** Without the shim most reports are empty. The others are often off for reasons that the user knows. */
const WORTH_A_WARNING: readonly Recorder[] = ['cli'];
const TEST_VARIABLES = ['PYTEST_CURRENT_TEST', 'BATS_TEST_NAME', 'DOCKER_TEST_NAME'];

/** `address` is the watcher's. Without one the shims record nothing, and only keep the CLI off the relay. */
function installDockerShims(
  shims: Shims,
  address: string,
  relay: Relay | undefined,
  { workspace, env }: Setting,
): void {
  const config = { address, relay: relay ? `unix://${relay.socket}` : '', docker_host: env.DOCKER_HOST ?? '' };
  const found = ['docker', 'docker-compose'].filter((name) => shims.install(name, 'shim.pl', config));
  if (!address) return;
  if (found.length === 0) workspace.report(note('no-docker', '`docker` is not on PATH.'));
  shims.install('sleep', 'shim.pl', config);
}

async function installCli(shims: Shims, relay: Promise<Relay | undefined>, setting: Setting): Promise<Installed> {
  const watcher = await startWatcher(shims.perl, setting);
  try {
    installDockerShims(shims, watcher.greeting, await relay, setting);
  } catch (error) {
    await watcher.stop();
    throw error;
  }
  return { variables: [], stop: watcher.stop };
}

/** Brings the hooks through a runner script's `env -i`. */
function installEnvShim(shims: Shims, variables: readonly Variable[], { workspace, env }: Setting): void {
  shims.install('env', 'env.pl', {
    carry: [shims.path, ...variables]
      .filter(({ staysBehind }) => !staysBehind)
      .flatMap(({ name, value, separator = '' }) => [name, value, separator]),
    test_variables: TEST_VARIABLES.flatMap((name) => [name, env[name] ?? '']),
    test_markers: workspace.path(TEST_MARKERS),
  });
}

export async function startRecorders(asked: 'auto' | readonly Recorder[], setting: Setting): Promise<Recording> {
  const wanted =
    asked === 'auto' ? RECORDERS.filter((name) => name !== 'api' || usesDockerSdk(setting.cwd, setting.root)) : asked;
  const installed = new Map<Recorder, Installed>();
  let shims: Shims | undefined;
  const needShims = (): Shims => (shims ??= new Shims(setting));

  const install = async <T extends Installed>(name: Recorder, work: () => T | Promise<T>): Promise<T | undefined> => {
    if (!wanted.includes(name)) return undefined;
    try {
      if (process.platform === 'win32') throw new StepAside('recording needs Linux or macOS');
      if (!setting.workspace.hasFolder) throw new StepAside('no temporary folder could be written');
      const recorder = await work();
      installed.set(name, recorder);
      return recorder;
    } catch (error) {
      const problem = error instanceof StepAside && !WORTH_A_WARNING.includes(name) ? note : warning;
      setting.workspace.report(problem(`${name}-off`, `${WHAT_IS_LOST[name]}, because ${messageOf(error)}.`));
      return undefined;
    }
  };
  const startingRelay = install('api', () => installRelay(setting));
  const [relay, cli] = await Promise.all([
    startingRelay,
    install('cli', () => installCli(needShims(), startingRelay, setting)),
    install('events', () => installEvents(setting)),
  ]);
  await install('pytest', () => installPytest(setting, relay?.socket));
  await install('node', () => installNode(setting, relay?.socket));

  const variables = [...installed.values()].flatMap((recorder) => recorder.variables);
  try {
    if (relay && !cli) installDockerShims(needShims(), '', relay, setting);
    if (variables.length > 0) installEnvShim(needShims(), variables, setting);
  } catch {
    // The hooks still load wherever the environment is inherited, and the report says so where they did not.
  }
  return {
    env: withVariables(setting.env, shims ? [shims.path, ...variables] : variables),
    recorders: RECORDERS.filter((name) => installed.has(name)),
    stop: async () => {
      await Promise.allSettled([...installed.values()].map(async ({ stop }) => stop?.()));
    },
  };
}
