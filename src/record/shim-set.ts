// Which shims a run gets, and what each of them is told.
import { mkdirSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { groupBy } from '../model/collections.js';
import { SHIM_TRAIL, TEST_MARKERS } from '../probes/shared/settings.js';
import { NEVER, type Replacement, type Variable } from '../probes/shared/variables.js';
import { RUNNERS } from '../runners/index.js';
import { DEFAULT_HOST, engineHost } from './engine.js';
import { findPrelude } from './job/prelude.js';
import type { Placement } from './placement.js';
import { findProgram, type RecorderContext } from './recorder.js';
import { SHIMS, type Shims, SPARE_SHIMS } from './shims.js';
import type { SuiteScripts } from './suite-scripts.js';

const DOCKER_PROGRAMS = ['docker', 'docker-compose'];
const TEST_VARIABLES = RUNNERS.flatMap(({ testVariable }) => testVariable?.name ?? []);
/** `cp $(which docker) context/` would put our shim into a build. */
const FINDS_PROGRAM = /\b(?:which|command -v|type -[pP]) +docker\b/;
const COPIERS = ['cp', 'install'];

function installInterpreterShims(shims: Shims, placements: readonly Placement[], context: RecorderContext): void {
  const prelude = context.job ? findPrelude(context.workspace) : '';
  const uses = placements.flatMap(({ variable, shimmed, spare }) =>
    [...shimmed, ...spare].map((name) => ({ name, variable, isSpare: spare.includes(name) })),
  );
  for (const [name, own] of groupBy(uses, (use) => use.name)) {
    const config = { variables: own.map(({ variable }) => variable), trail: SHIM_TRAIL, prelude };
    shims.install(name, 'interpreter.pl', config, own.every(({ isSpare }) => isSpare) ? SPARE_SHIMS : SHIMS);
  }
}

function installEnvShims(shims: Shims, variables: readonly Variable[], { workspace, env }: RecorderContext): void {
  // Under `env -i` a client falls back on the default socket, which the relay may replace only if it leads there.
  const keepsEngine = !env.DOCKER_HOST && engineHost(env) === DEFAULT_HOST;
  for (const name of ['env', 'printenv']) {
    shims.install(name, 'env.pl', {
      variables: variables.map((variable) =>
        variable.name === 'DOCKER_HOST' && !keepsEngine ? { ...variable, programs: NEVER } : variable,
      ),
      test_variables: TEST_VARIABLES.flatMap((variable) => [variable, env[variable] ?? '']),
      test_markers: workspace.path(TEST_MARKERS),
    });
  }
}

/** What each of our paths was without us. A path comes before those that it starts with. */
function listReplacements(shims: Shims, variables: readonly Variable[], { env }: RecorderContext): Replacement[] {
  const dockers = DOCKER_PROGRAMS.flatMap((name) => {
    const real = findProgram(name, env);
    return real === undefined ? [] : [[name, real] as const];
  });
  const programs = [...shims.installed, ...dockers].sort(([a], [b]) => b.length - a.length);
  return [
    ...programs.map(([name, real]): Replacement => [`${shims.folder}/${name}`, real]),
    [shims.folder + delimiter + (env.PATH ?? ''), env.PATH ?? ''],
    [shims.folder, dirname(dockers[0]?.[1] ?? '/usr/bin/docker')],
    ...variables.flatMap(({ undo }) => undo),
  ];
}

/** `address` is the watcher's. Without one the docker shims record nothing, and only take back what we added. */
export function installShims(
  shims: Shims,
  address: string,
  placements: readonly Placement[],
  scripts: SuiteScripts,
  context: RecorderContext,
): void {
  const { workspace } = context;
  const variables = placements.map(({ variable }) => variable);
  installInterpreterShims(shims, placements, context);
  installEnvShims(shims, variables, context);
  const runner_variables = [
    ...RUNNERS.flatMap((runner) => runner.variables),
    ...(context.job ? ['GITHUB_ACTION'] : []),
  ];
  const announcing = { address, runner_variables };
  if (address) shims.install('sleep', 'shim.pl', announcing);

  const cleaning = { variables, folder: workspace.directory, undo: listReplacements(shims, variables, context) };
  const env_files = workspace.path('env-files');
  mkdirSync(env_files, { mode: 0o700 });
  for (const name of DOCKER_PROGRAMS) shims.install(name, 'shim.pl', { ...cleaning, ...announcing, env_files });
  if (FINDS_PROGRAM.test(scripts.code)) for (const name of COPIERS) shims.install(name, 'shim.pl', cleaning);
}
