// Which shims a run gets, and what each of them is told.
import { mkdirSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { groupBy, unique } from '../model/collections.js';
import { DOCKER_SHIM, type DockerShim, SHIM_TRAIL, TEST_MARKERS } from '../probes/shared/settings.js';
import { type Additions, NEVER, type Replacement, type Variable } from '../probes/shared/variables.js';
import { RUNNERS } from '../runners/index.js';
import { DEFAULT_HOST, engineHost } from './engine.js';
import { findPrelude } from './job/prelude.js';
import type { Placement } from './placement.js';
import { findProgram, type ToolsContext } from './recorder.js';
import { listLookedUp, type RepositoryText } from './repository-text.js';
import type { Shims } from './shims.js';

const DOCKER_PROGRAMS = ['docker', 'docker-compose'];
const TEST_VARIABLES = RUNNERS.map(({ testVariable }) => testVariable?.name).filter((name) => name !== undefined);
/** A script may keep a shim's path in a variable, and copy that file on another line. */
const COPIERS = ['cp', 'install'];
const FILE_PROGRAMS =
  /(?<![\w./-])(?:mv|rm|ln|chmod|chown|curl|wget|tee|dirname|readlink|realpath|ldd|file|sudo)(?= )/g;

function installInterpreterShims(shims: Shims, placements: readonly Placement[], context: ToolsContext): void {
  const prelude = context.job ? findPrelude(context.tools) : '';
  const uses = placements.flatMap(({ variable, interpreters, launchers }) =>
    [...interpreters, ...launchers].map((name) => ({ name, variable })),
  );
  const launchers = placements.flatMap((placement) => placement.launchers);
  for (const [name, own] of groupBy(uses, (use) => use.name)) {
    shims.install(name, 'interpreter.pl', {
      variables: own.map(({ variable }) => variable),
      is_launcher: launchers.includes(name) ? '1' : '',
      trail: SHIM_TRAIL,
      prelude,
    });
  }
}

function installEnvShims(shims: Shims, variables: readonly Variable[], text: RepositoryText, context: ToolsContext) {
  const { workspace, env } = context;
  // Under `env -i` a client falls back on the default socket, which the relay may replace only if it leads there.
  const keepsEngine = !env.DOCKER_HOST && engineHost(env) === DEFAULT_HOST;
  const config = {
    variables: variables.map((variable) =>
      variable.name === 'DOCKER_HOST' && !keepsEngine ? { ...variable, programs: NEVER } : variable,
    ),
    test_variables: TEST_VARIABLES.flatMap((variable) => [variable, env[variable] ?? '']),
    test_markers: workspace.path(TEST_MARKERS),
  };
  for (const name of ['env', 'printenv']) shims.install(name, 'env.pl', config);
  // Of our variables, `sudo -E` drops only this one.
  const dropped = variables.filter(({ name }) => name === 'PYTHONPATH');
  if (text.mentions.sudo.length > 0) shims.install('sudo', 'env.pl', { ...config, variables: dropped });
}

/** What each of our paths was without us. A path comes before those that it starts with. */
function listShimReplacements(shims: Shims, { env }: ToolsContext): Replacement[] {
  const replacements: Replacement[] = [];
  for (const name of [...DOCKER_PROGRAMS, ...shims.installed.keys()].sort((a, b) => b.length - a.length)) {
    const real = shims.installed.get(name) ?? findProgram(name, env);
    if (real !== undefined) replacements.push([`${shims.folder}/${name}`, real]);
  }
  return [
    ...replacements,
    [shims.folder + delimiter, ''],
    [shims.folder, dirname(findProgram('docker', env) ?? '/usr/bin/docker')],
  ];
}

export function describeAdditions(
  shims: Shims | undefined,
  variables: readonly Variable[],
  context: ToolsContext,
): Additions {
  return {
    mark: context.tools.mark,
    assignments: variables.flatMap(({ name, unset_if }) => unset_if.map((value) => `${name}=${value}`)),
    undo: [...(shims ? listShimReplacements(shims, context) : []), ...variables.flatMap(({ undo }) => undo)],
  };
}

/** The programs that a script may give a shim's path, as in `cp $(which docker) context/`. They need the real one. */
function listPathUsers(shims: Shims, text: RepositoryText): string[] {
  const lookups = text.mentions.lookup.filter((mention) =>
    listLookedUp([mention]).some((name) => shims.installed.has(name)),
  );
  if (lookups.length === 0) return [];
  return unique([...COPIERS, ...lookups.flatMap(({ line }) => line.match(FILE_PROGRAMS) ?? [])]);
}

/** `address` is the watcher's. Without one the docker shims record nothing, and only take back what we added. */
export function installShims(
  shims: Shims,
  address: string,
  placements: readonly Placement[],
  text: RepositoryText,
  context: ToolsContext,
): void {
  const variables = placements.map(({ variable }) => variable);
  installInterpreterShims(shims, placements, context);
  installEnvShims(shims, variables, text, context);
  const runner_variables = [
    ...RUNNERS.flatMap((runner) => runner.variables ?? []),
    ...(context.job ? ['GITHUB_ACTION'] : []),
  ];
  const announcing = { address, runner_variables };
  if (address && text.mentions.renaming.length === 0) shims.install('sleep', 'shim.pl', announcing);

  const removals = variables.map(({ name, unset_if, undo }) => ({ name, unset_if, undo }));
  const cleaning = { variables: removals, ...describeAdditions(shims, variables, context) };
  const env_files = context.workspace.path('env-files');
  mkdirSync(env_files, { mode: 0o700 });
  const forDocker = { ...cleaning, ...announcing, env_files, env_file_script: shims.installPart('env-files.pl') };
  for (const name of DOCKER_PROGRAMS) shims.install(name, 'shim.pl', forDocker);
  // Without /proc, only a socket that the shim hands on shows when a command has ended.
  if (address && process.platform === 'linux') {
    const bytes = Object.fromEntries(DOCKER_PROGRAMS.map((name) => [name, shims.measure(name)]));
    const forHook: DockerShim = { bytes, variables: removals, mark: cleaning.mark, runner_variables };
    context.workspace.tryInstall(DOCKER_SHIM, JSON.stringify(forHook));
  }
  for (const name of listPathUsers(shims, text).filter((one) => !shims.installed.has(one))) {
    shims.install(name, 'shim.pl', cleaning);
  }
  shims.removeOthers();
}
