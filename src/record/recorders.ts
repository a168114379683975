// Installs the recorders that were asked for. One that cannot work steps aside, and the report says so.
import { note, warning } from '../model/problems.js';
import { type Recorder, RECORDERS } from '../model/profile.js';
import { messageOf } from '../model/text.js';
import { installEvents } from './events.js';
import { TEST_MARKERS } from './hook-settings.js';
import { installPytest } from './pytest.js';
import { type Environment, type Installed, type Setting, StepAside, type Variable, withVariables } from './recorder.js';
import { Shims } from './shims.js';
import { startWatcher } from './watcher.js';

export interface Recording {
  env: Environment;
  recorders: Recorder[];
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

async function installCli(shims: Shims, setting: Setting): Promise<Installed> {
  const watcher = await startWatcher(shims.perl, setting);
  try {
    const config = { address: watcher.greeting };
    const found = ['docker', 'docker-compose'].filter((name) => shims.install(name, 'shim.pl', config));
    if (found.length === 0) setting.workspace.report(note('no-docker', '`docker` is not on PATH.'));
    shims.install('sleep', 'shim.pl', config);
  } catch (error) {
    await watcher.stop();
    throw error;
  }
  return { variables: [], stop: watcher.stop };
}

/** Brings the hooks through a runner script's `env -i`. */
function installEnvShim(shims: Shims, variables: readonly Variable[], { workspace, env }: Setting): void {
  shims.install('env', 'env.pl', {
    carry: [shims.path, ...variables].flatMap(({ name, value, separator = '' }) => [name, value, separator]),
    test_variables: TEST_VARIABLES.flatMap((name) => [name, env[name] ?? '']),
    test_markers: workspace.path(TEST_MARKERS),
  });
}

export async function startRecorders(wanted: readonly Recorder[], setting: Setting): Promise<Recording> {
  const installed = new Map<Recorder, Installed>();
  let shims: Shims | undefined;
  const needShims = (): Shims => (shims ??= new Shims(setting));

  const install = async (name: Recorder, work: () => Installed | Promise<Installed>): Promise<void> => {
    if (!wanted.includes(name)) return;
    try {
      if (process.platform === 'win32') throw new StepAside('recording needs Linux or macOS');
      installed.set(name, await work());
    } catch (error) {
      const problem = error instanceof StepAside && !WORTH_A_WARNING.includes(name) ? note : warning;
      setting.workspace.report(problem(`${name}-off`, `${WHAT_IS_LOST[name]}, because ${messageOf(error)}.`));
    }
  };
  await Promise.all([
    install('cli', () => installCli(needShims(), setting)),
    install('events', () => installEvents(setting)),
  ]);
  await install('pytest', () => installPytest(setting, undefined));

  const variables = [...installed.values()].flatMap((recorder) => recorder.variables);
  try {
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
