// Installs the recorders that were asked for. One that cannot work steps aside, and the report says so.
import { delimiter } from 'node:path';
import { note, warning } from '../model/problems.js';
import { type Problem, type Recorder, RECORDERS } from '../model/profile.js';
import { messageOf } from '../model/text.js';
import { type Relay, startRelay } from './api.js';
import { describeChanges } from './changes.js';
import { findObstacle, placeDockerHost, rememberBuilder } from './docker-host.js';
import { installEvents } from './events.js';
import { makeHookSettings } from './hook-settings.js';
import { describeNode, installNode } from './node.js';
import { type Placement, placeHookVariable } from './placement.js';
import { describePython, installPython } from './python.js';
import { type Environment, findProgram, type Installed, type Setting, StepAside } from './recorder.js';
import { usesSdkWithoutHook } from './sdk-detection.js';
import { installShims } from './shim-set.js';
import { Shims } from './shims.js';
import { readSuiteScripts, type SuiteScripts } from './suite-scripts.js';
import { addVariables } from './variables.js';
import { startWatcher } from './watcher.js';

export interface Recording {
  env: Environment;
  recorders: Recorder[];
  /** Says what we changed in the suite's environment, for the report of a suite that failed. */
  changes: Problem | undefined;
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

const HOOKS = [
  { name: 'node', describe: describeNode, install: installNode },
  { name: 'pytest', describe: describePython, install: installPython },
] as const;

class Installer {
  readonly installed = new Map<Recorder, Installed>();
  private shims: Shims | undefined;

  constructor(
    private readonly wanted: readonly Recorder[],
    /** The user named the recorders, and did not leave them to `auto`. */
    private readonly isAsked: boolean,
    private readonly setting: Setting,
  ) {}

  async installAll(): Promise<Pick<Recording, 'env' | 'changes'>> {
    const { setting } = this;
    const [relay, watcher] = await Promise.all([
      this.install('api', () => this.startRelay()),
      this.install('cli', () => startWatcher(this.needShims().perl, setting)),
      this.install('events', () => installEvents(setting)),
    ]);
    const shims = this.findShims();
    const scripts = readSuiteScripts(setting, shims !== undefined);
    const dockerHost = relay ? this.placeDockerHost(relay, scripts) : [];
    const placements = [...(await this.installHooks(relay, dockerHost, scripts)), ...dockerHost];

    const inherited = placements.map(({ variable }) => variable).filter(({ reach }) => reach !== 'programs');
    for (const { name } of inherited) setting.workspace.append({ k: 'variable', name });
    let env = addVariables(setting.env, inherited);
    if (shims && (watcher || placements.length > 0)) {
      installShims(shims, watcher?.greeting ?? '', placements, scripts, setting);
      env = { ...env, PATH: shims.folder + delimiter + (env.PATH ?? '') };
    }
    if (watcher && !findProgram('docker', setting.env) && !findProgram('docker-compose', setting.env)) {
      setting.workspace.report(note('no-docker', '`docker` is not on PATH.'));
    }
    return { env, changes: describeChanges(shims?.listOnPath() ?? [], placements, relay !== undefined) };
  }

  private async install<T extends Installed>(name: Recorder, work: () => T | Promise<T>): Promise<T | undefined> {
    if (!this.wanted.includes(name)) return undefined;
    try {
      if (process.platform === 'win32') throw new StepAside('recording needs Linux or macOS');
      if (!this.setting.workspace.hasFolder) throw new StepAside('no temporary folder could be written');
      const recorder = await work();
      this.installed.set(name, recorder);
      return recorder;
    } catch (error) {
      const problem = error instanceof StepAside && !WORTH_A_WARNING.includes(name) ? note : warning;
      this.setting.workspace.report(problem(`${name}-off`, `${WHAT_IS_LOST[name]}, because ${messageOf(error)}.`));
      return undefined;
    }
  }

  private needShims(): Shims {
    return (this.shims ??= new Shims(this.setting));
  }

  /** The other recorders work without shims too, wherever the environment is inherited. */
  private findShims(): Shims | undefined {
    const isNeeded = this.wanted.some((name) => name !== 'events');
    try {
      return isNeeded && process.platform !== 'win32' && this.setting.workspace.hasFolder
        ? this.needShims()
        : undefined;
    } catch {
      return undefined;
    }
  }

  private async startRelay(): Promise<Relay> {
    const relay = await startRelay(this.setting);
    const obstacle = findObstacle(relay, this.setting.env, this.isAsked);
    if (obstacle !== undefined && !HOOKS.some(({ name }) => this.wanted.includes(name))) {
      await relay.stop();
      throw new StepAside(obstacle);
    }
    const restoreBuilder = rememberBuilder(relay, this.setting.env);
    return { ...relay, stop: () => relay.stop().then(restoreBuilder) };
  }

  private placeDockerHost(relay: Relay, scripts: SuiteScripts): Placement[] {
    const { env, workspace } = this.setting;
    if (!this.isAsked && !usesSdkWithoutHook(scripts.projectFiles, scripts.code)) return [];
    const obstacle = findObstacle(relay, env, this.isAsked);
    if (obstacle === undefined) return placeDockerHost(relay, scripts, env, this.isAsked);
    workspace.report(
      note('api-off', `Engine API requests were recorded only in Python and Node, because ${obstacle}.`),
    );
    return [];
  }

  private async installHooks(relay: Relay | undefined, dockerHost: Placement[], scripts: SuiteScripts) {
    const { setting } = this;
    const hooks = HOOKS.map((hook) => ({
      ...hook,
      placement: placeHookVariable(hook.describe(setting, scripts), scripts, setting, this.isAsked),
    }));
    let usable = hooks.filter(({ name }) => this.wanted.includes(name));
    for (const hook of usable) {
      // Whoever asks for DOCKER_HOST wants the suite's own code to see it, so the hooks then leave it there.
      const hidden = [...usable.map(({ placement }) => placement), ...(this.isAsked ? [] : dockerHost)];
      const variables = hidden.map(({ variable }) => variable);
      const isInstalled = await this.install(hook.name, () => {
        hook.install(setting, makeHookSettings(setting.workspace, relay, variables));
        return {};
      });
      if (!isInstalled) usable = usable.filter((other) => other !== hook);
    }
    return usable.map(({ placement }) => placement);
  }
}

export async function startRecorders(asked: 'auto' | readonly Recorder[], setting: Setting): Promise<Recording> {
  const installer = new Installer(asked === 'auto' ? RECORDERS : asked, asked !== 'auto', setting);
  const stop = async (): Promise<void> => {
    await Promise.allSettled([...installer.installed.values()].map(async (recorder) => recorder.stop?.()));
  };
  try {
    const { env, changes } = await installer.installAll();
    return { env, changes, stop, recorders: RECORDERS.filter((name) => installer.installed.has(name)) };
  } catch (error) {
    setting.workspace.report(warning('cli-off', `Nothing was recorded, because ${messageOf(error)}.`));
    await stop();
    return { env: setting.env, changes: undefined, stop: () => Promise.resolve(), recorders: [] };
  }
}
