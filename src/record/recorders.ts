// Installs the recorders that were asked for. One that cannot work steps aside, and the report says so.
import { delimiter } from 'node:path';
import { ignoreErrors } from '../model/errors.js';
import { note, warning } from '../model/problems.js';
import { type Problem, type Recorder, RECORDERS } from '../model/profile.js';
import { errorMessage } from '../model/text.js';
import { addVariables, type Environment, NEVER, type Variable } from '../probes/shared/variables.js';
import { type Relay, startRelay } from './api.js';
import { describeChanges } from './changes.js';
import { findObstacle, placeDockerHost, rememberBuilder } from './docker-host.js';
import { Engine } from './engine.js';
import { installEvents } from './events.js';
import { makeHookSettings } from './hook-settings.js';
import { wouldReplaceBashEnv } from './job/container-actions.js';
import { installPrelude } from './job/prelude.js';
import { cleanStepFiles } from './later-steps.js';
import { describeNode, installNode } from './node.js';
import { placeResultVariables } from './own-results.js';
import { isNeededBy, placeHookVariable, type Placement } from './placement.js';
import { describePython, installPython } from './python.js';
import {
  findProgram,
  type Installed,
  type RecorderContext,
  RecorderUnavailable,
  type ToolsContext,
} from './recorder.js';
import { type RepositoryText, searchRepository } from './repository-text.js';
import { usesSdkWithoutHook } from './sdk-detection.js';
import { describeAdditions, installShims } from './shim-set.js';
import { Shims } from './shims.js';
import { startWatcher } from './watcher.js';

/** The recorders that are at work. */
export interface Recorders {
  names: Recorder[];
  /** The suite's environment, with what they add to it. */
  env: Environment;
  /** The folder that is first on its PATH. */
  shims?: string | undefined;
  /** In a job, the file that bash is to read as each step starts. */
  prelude?: string | undefined;
  /** What the search of the repository found, if a recorder needed one. */
  text?: RepositoryText | undefined;
  /** Says what we changed in the suite's environment, for the report of a suite that failed. */
  changes?: Problem | undefined;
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
  private readonly whenStopped: (() => void)[] = [];
  private toolsContext: ToolsContext | undefined;
  private shims: Shims | undefined;

  constructor(
    private readonly wanted: readonly Recorder[],
    /** The user named the recorders, and did not leave them to `auto`. */
    private readonly isAsked: boolean,
    private readonly context: RecorderContext,
  ) {}

  async installAll() {
    const { context } = this;
    // The search blocks this process, so it comes before anything that has a deadline.
    const text = this.wanted.some((name) => name !== 'events') ? searchRepository(context) : undefined;
    const [relay, watcher] = await Promise.all([
      this.install('api', () => this.startRelay()),
      this.install('cli', () => startWatcher(this.needShims().perl, context)),
      this.install('events', () => installEvents(context)),
    ]);
    if (text === undefined) return { env: context.env };

    const dockerHost = relay ? this.placeDockerHost(relay, text) : [];
    const placements = [...(await this.installHooks(relay, dockerHost, text)), ...dockerHost];
    // The docker shim keeps these out of containers.
    if (watcher && context.wantsResults !== false) placements.push(...placeResultVariables(this.needTools(), text));
    if (!watcher && !relay && placements.length === 0) return { env: context.env };

    // The other recorders work without shims too, wherever the environment is inherited.
    const shims = watcher || placements.length > 0 ? ignoreErrors(() => this.needShims()) : undefined;
    if (shims) {
      installShims(shims, watcher?.greeting ?? '', placements, text, this.needTools());
      this.whenStopped.push(shims.followPrograms());
    }
    if (watcher && !findProgram('docker', context.env) && !findProgram('docker-compose', context.env)) {
      context.workspace.report(note('no-docker', '`docker` is not on PATH.'));
    }
    const variables = placements.map(({ variable }) => variable);
    // What we added must reach neither a container nor a later step.
    const additions = describeAdditions(shims, variables, this.needTools());
    // Its process has been loading meanwhile.
    if (relay) await relay.begin(additions).catch((error: unknown) => this.giveUp('api', error));
    if (!context.job) this.whenStopped.push(() => cleanStepFiles(context.env, additions));
    return {
      ...(await this.changeEnvironment(placements, shims?.folder, text)),
      changes: describeChanges(shims?.listOnPath() ?? [], placements, relay !== undefined),
    };
  }

  async stop(): Promise<void> {
    await Promise.allSettled([...this.installed.values()].map(async (recorder) => recorder.stop?.()));
    for (const step of this.whenStopped) step();
  }

  private async changeEnvironment(placements: readonly Placement[], shims: string | undefined, text: RepositoryText) {
    const { workspace, command, job, env: given } = this.context;
    const inherited: Variable[] = [];
    for (const { variable, withheld } of placements) {
      const isInherited = variable.reach === 'suite' || isNeededBy(command, variable, given[variable.name]);
      if (isInherited) inherited.push(variable);
      workspace.append({ k: 'variable', name: variable.name, withheld: isInherited ? undefined : withheld });
    }
    const env = addVariables(given, inherited);
    const engine = job && this.installed.has('events') ? Engine.at(given) : undefined;
    // Without a prelude a job is still recorded, by the shims on its PATH.
    const wantsPrelude = job !== undefined && !(await wouldReplaceBashEnv(text, given, engine));
    return {
      env: shims === undefined ? env : { ...env, PATH: shims + delimiter + (env.PATH ?? '') },
      shims,
      text,
      prelude: wantsPrelude ? installPrelude(this.needTools(), shims, inherited) : undefined,
    };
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
      this.giveUp(name, error);
      return undefined;
    }
  }

  private giveUp(name: Recorder, error: unknown): void {
    this.installed.delete(name);
    const problem = error instanceof RecorderUnavailable && !WORTH_A_WARNING.includes(name) ? note : warning;
    this.context.workspace.report(problem(`${name}-off`, `${WHAT_IS_LOST[name]}, because ${errorMessage(error)}.`));
  }

  private needTools(): ToolsContext {
    const { context } = this;
    return (this.toolsContext ??= { ...context, tools: context.workspace.claimTools(context.env) });
  }

  private needShims(): Shims {
    return (this.shims ??= new Shims(this.needTools()));
  }

  private async startRelay(): Promise<Relay> {
    const relay = await startRelay(this.needTools());
    const obstacle = findObstacle(relay, this.context.env, this.isAsked);
    if (obstacle !== undefined && !HOOKS.some(({ name }) => this.wanted.includes(name))) {
      await relay.stop();
      throw new RecorderUnavailable(obstacle);
    }
    const restoreBuilder = rememberBuilder(relay, this.context.env);
    return { ...relay, stop: () => relay.stop().then(restoreBuilder) };
  }

  private placeDockerHost(relay: Relay, text: RepositoryText): Placement[] {
    const { env, workspace } = this.context;
    if (!this.isAsked && !usesSdkWithoutHook(text)) return [];
    const obstacle = findObstacle(relay, env, this.isAsked);
    if (obstacle === undefined) return placeDockerHost(relay, text, env, this.isAsked);
    workspace.report(
      note('api-off', `Engine API requests were recorded only in Python and Node, because ${obstacle}.`),
    );
    return [];
  }

  /** Each hook hides both hooks' variables, so all are placed before any hook is written. */
  private async installHooks(relay: Relay | undefined, dockerHost: Placement[], text: RepositoryText) {
    const placements = new Map<Recorder, Placement>();
    for (const { name, describe } of HOOKS) {
      await this.install(name, () => {
        placements.set(name, placeHookVariable(describe(this.needTools(), text), text, this.context));
        return {};
      });
    }
    // Whoever asks for DOCKER_HOST wants the suite's own code to see it, so the hooks then leave it there.
    const hidden = [...placements.values()].map(({ variable }) => variable);
    // A hook hands that on only where it is inherited, since it does not look at the current context.
    if (!this.isAsked) hidden.push(...dockerHost.map(({ variable }) => ({ ...variable, programs: NEVER })));
    for (const { name, install } of HOOKS.filter((hook) => placements.has(hook.name))) {
      this.installed.set(name, install(this.needTools(), makeHookSettings(name, this.needTools(), relay, hidden)));
    }
    return [...placements.values()];
  }
}

export async function startRecorders(
  asked: 'auto' | readonly Recorder[],
  context: RecorderContext,
): Promise<Recorders> {
  const installer = new Installer(asked === 'auto' ? RECORDERS : asked, asked !== 'auto', context);
  const stop = (): Promise<void> => installer.stop();
  try {
    const changed = await installer.installAll();
    const names = RECORDERS.filter((name) => installer.installed.has(name));
    return { ...changed, stop, names, onSuiteStart: installer.installed.get('events')?.onSuiteStart };
  } catch (error) {
    context.workspace.report(warning('cli-off', `Nothing was recorded, because ${errorMessage(error)}.`));
    await stop();
    return { env: context.env, stop: () => Promise.resolve(), names: [] };
  }
}
