// Installs the recorders that were asked for. One that cannot work steps aside, and the report says so.
import { delimiter } from 'node:path';
import { ignoreErrors } from '../model/errors.js';
import { note, warning } from '../model/problems.js';
import { type Problem, type Recorder, RECORDERS } from '../model/profile.js';
import { errorMessage } from '../model/text.js';
import { addVariables, type Environment, type Variable } from '../probes/shared/variables.js';
import { type Relay, startRelay } from './api.js';
import { describeChanges } from './changes.js';
import { findObstacle, placeDockerHost, rememberBuilder } from './docker-host.js';
import { installEvents } from './events.js';
import { makeHookSettings } from './hook-settings.js';
import { describeNode, installNode } from './node.js';
import { placeResultVariables } from './own-results.js';
import { placeHookVariable, type Placement } from './placement.js';
import { describePython, installPython } from './python.js';
import { findProgram, type Installed, type RecorderContext, RecorderUnavailable } from './recorder.js';
import { usesSdkWithoutHook } from './sdk-detection.js';
import { installShims } from './shim-set.js';
import { Shims } from './shims.js';
import { readSuiteScripts, type SuiteScripts } from './suite-scripts.js';
import { startWatcher } from './watcher.js';

export interface Recording {
  env: Environment;
  /** What `env` has more: the folder that is first on its PATH, and our parts of these variables. */
  shims?: string | undefined;
  inherited: Variable[];
  recorders: Recorder[];
  /** Says what we changed in the suite's environment, for the report of a suite that failed. */
  changes: Problem | undefined;
  onSuiteStart?: Installed['onSuiteStart'];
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
    private readonly context: RecorderContext,
  ) {}

  async installAll(): Promise<Pick<Recording, 'env' | 'shims' | 'inherited' | 'changes'>> {
    const { context } = this;
    const starting = Promise.all([
      this.install('api', () => this.startRelay()),
      this.install('cli', () => startWatcher(this.needShims().perl, context)),
      this.install('events', () => installEvents(context)),
    ]);
    const shims = this.findShims();
    // The scripts are read while those processes start. Even if that fails, they have to be there to be stopped.
    const scripts = await Promise.resolve()
      .then(() => readSuiteScripts(context, shims !== undefined))
      .finally(() => starting);
    const [relay, watcher] = await starting;
    const dockerHost = relay ? this.placeDockerHost(relay, scripts) : [];
    const placements = [...(await this.installHooks(relay, dockerHost, scripts)), ...dockerHost];
    // The docker shim keeps these out of containers.
    if (watcher && context.wantsResults !== false) placements.push(...placeResultVariables(context, scripts));

    const inherited = placements.map(({ variable }) => variable).filter(({ reach }) => reach !== 'programs');
    for (const { name } of inherited) context.workspace.append({ k: 'variable', name });
    let env = addVariables(context.env, inherited);
    const hasShims = shims !== undefined && (watcher !== undefined || placements.length > 0);
    if (hasShims) {
      installShims(shims, watcher?.greeting ?? '', placements, scripts, context);
      env = { ...env, PATH: shims.folder + delimiter + (env.PATH ?? '') };
    }
    if (watcher && !findProgram('docker', context.env) && !findProgram('docker-compose', context.env)) {
      context.workspace.report(note('no-docker', '`docker` is not on PATH.'));
    }
    const changes = describeChanges(shims?.listOnPath() ?? [], placements, relay !== undefined);
    return { env, shims: hasShims ? shims.folder : undefined, inherited, changes };
  }

  private async install<T extends Installed>(name: Recorder, work: () => T | Promise<T>): Promise<T | undefined> {
    if (!this.wanted.includes(name)) return undefined;
    try {
      if (process.platform === 'win32') throw new RecorderUnavailable('recording needs Linux or macOS');
      if (!this.context.workspace.hasFolder) throw new RecorderUnavailable('no temporary folder could be written');
      const recorder = await work();
      this.installed.set(name, recorder);
      return recorder;
    } catch (error) {
      const problem = error instanceof RecorderUnavailable && !WORTH_A_WARNING.includes(name) ? note : warning;
      this.context.workspace.report(problem(`${name}-off`, `${WHAT_IS_LOST[name]}, because ${errorMessage(error)}.`));
      return undefined;
    }
  }

  private needShims(): Shims {
    return (this.shims ??= new Shims(this.context));
  }

  /** The other recorders work without shims too, wherever the environment is inherited. */
  private findShims(): Shims | undefined {
    const isNeeded = this.wanted.some((name) => name !== 'events');
    return ignoreErrors(() =>
      isNeeded && process.platform !== 'win32' && this.context.workspace.hasFolder ? this.needShims() : undefined,
    );
  }

  private async startRelay(): Promise<Relay> {
    const relay = await startRelay(this.context);
    const obstacle = findObstacle(relay, this.context.env, this.isAsked);
    if (obstacle !== undefined && !HOOKS.some(({ name }) => this.wanted.includes(name))) {
      await relay.stop();
      throw new RecorderUnavailable(obstacle);
    }
    const restoreBuilder = rememberBuilder(relay, this.context.env);
    return { ...relay, stop: () => relay.stop().then(restoreBuilder) };
  }

  private placeDockerHost(relay: Relay, scripts: SuiteScripts): Placement[] {
    const { env, workspace } = this.context;
    if (!this.isAsked && !usesSdkWithoutHook(scripts.projectFiles, scripts.code)) return [];
    const obstacle = findObstacle(relay, env, this.isAsked);
    if (obstacle === undefined) return placeDockerHost(relay, scripts, env, this.isAsked);
    workspace.report(
      note('api-off', `Engine API requests were recorded only in Python and Node, because ${obstacle}.`),
    );
    return [];
  }

  private async installHooks(relay: Relay | undefined, dockerHost: Placement[], scripts: SuiteScripts) {
    const { context } = this;
    const hooks = HOOKS.map((hook) => ({
      ...hook,
      placement: placeHookVariable(hook.describe(context, scripts), scripts, context, this.isAsked),
    }));
    let usable = hooks.filter(({ name }) => this.wanted.includes(name));
    for (const hook of usable) {
      // Whoever asks for DOCKER_HOST wants the suite's own code to see it, so the hooks then leave it there.
      const hidden = [...usable.map(({ placement }) => placement), ...(this.isAsked ? [] : dockerHost)];
      const variables = hidden.map(({ variable }) => variable);
      const isInstalled = await this.install(hook.name, () => {
        hook.install(context, makeHookSettings(hook.name, context.workspace, relay, variables));
        return {};
      });
      if (!isInstalled) usable = usable.filter((other) => other !== hook);
    }
    return usable.map(({ placement }) => placement);
  }
}

export async function startRecorders(
  asked: 'auto' | readonly Recorder[],
  context: RecorderContext,
): Promise<Recording> {
  const installer = new Installer(asked === 'auto' ? RECORDERS : asked, asked !== 'auto', context);
  const stop = async (): Promise<void> => {
    await Promise.allSettled([...installer.installed.values()].map(async (recorder) => recorder.stop?.()));
  };
  try {
    const changed = await installer.installAll();
    const recorders = RECORDERS.filter((name) => installer.installed.has(name));
    return { ...changed, stop, recorders, onSuiteStart: installer.installed.get('events')?.onSuiteStart };
  } catch (error) {
    context.workspace.report(warning('cli-off', `Nothing was recorded, because ${errorMessage(error)}.`));
    await stop();
    return { env: context.env, inherited: [], changes: undefined, stop: () => Promise.resolve(), recorders: [] };
  }
}
