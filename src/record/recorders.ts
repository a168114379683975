// Installs the recorders that were asked for. One that cannot work steps aside, and the report says so.
import { note, warning } from '../model/problems.js';
import type { Recorder } from '../model/profile.js';
import { messageOf } from '../model/text.js';
import { type Environment, type Installed, type Setting, StepAside, withVariables } from './recorder.js';
import { Shims } from './shims.js';
import { startWatcher } from './watcher.js';

export interface Recording {
  env: Environment;
  recorders: Recorder[];
  stop: () => Promise<void>;
}

const NOT_RECORDED: Partial<Record<Recorder, string>> = {
  cli: 'Docker commands were not recorded',
};

async function installCli(setting: Setting): Promise<Installed> {
  const shims = new Shims(setting);
  const watcher = await startWatcher(shims.perl, setting);
  const config = { address: watcher.greeting };
  const found = ['docker', 'docker-compose'].filter((name) => shims.install(name, 'shim.pl', config));
  if (found.length === 0) setting.workspace.report(note('no-docker', '`docker` is not on PATH.'));
  shims.install('sleep', 'shim.pl', config);
  return { variables: [shims.path], stop: watcher.stop };
}

export async function startRecorders(wanted: readonly Recorder[], setting: Setting): Promise<Recording> {
  const installed = new Map<Recorder, Installed>();
  try {
    if (wanted.includes('cli')) installed.set('cli', await installCli(setting));
  } catch (error) {
    const problem = error instanceof StepAside ? note : warning;
    setting.workspace.report(problem('cli-off', `${NOT_RECORDED.cli ?? ''}, because ${messageOf(error)}.`));
  }
  return {
    env: withVariables(
      setting.env,
      [...installed.values()].flatMap(({ variables }) => variables),
    ),
    recorders: [...installed.keys()],
    stop: async () => {
      for (const { stop } of installed.values()) await stop?.();
    },
  };
}
