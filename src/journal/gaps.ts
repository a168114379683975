// What the journal shows to be missing from it, and the remedy.
import { note, warning } from '../model/problems.js';
import type { Entry, Problem, Recorder } from '../model/profile.js';
import { pluralize } from '../model/text.js';
import { listRunnersWith } from '../runners/index.js';
import type { Journal } from './journal.js';

/** Whether a command ran under one of the runners that this hook follows. */
function ranUnder(journal: Journal, hook: Recorder): boolean {
  const variables = listRunnersWith(hook).flatMap((runner) => runner.variables);
  return journal.all('exec').some(({ env }) => variables.some((name) => name in env));
}

function hasProblem(journal: Journal, code: string): boolean {
  return journal.all('problem').some(({ problem }) => problem.code === code);
}

/** Names the usual cause: the hook's variable was not inherited, and the program was started past its shim. */
function adviseOn(program: string, variable: string, extension: string): string {
  return (
    `That happens when a script replaces or reads \`${variable}\`, and then starts ${program} by its path ` +
    `or from a folder that it puts first on \`PATH\`. Only add to the variable, as in \`${extension}\`, or put that ` +
    'folder on `PATH` before this step.'
  );
}

function pytestGap(journal: Journal, tests: readonly Entry[]): Problem | false {
  const unmeasured = tests.some((test) => !test.spans && !test.measured.sleep);
  if (!journal.suite.recorders.includes('pytest') || !unmeasured || hasProblem(journal, 'pytest-off')) return false;
  const remedy = adviseOn('Python', 'PYTHONPATH', 'PYTHONPATH=src:$PYTHONPATH');
  return (
    ranUnder(journal, 'pytest') &&
    warning(
      'pytest-not-loaded',
      `The pytest recorder did not load, so sleeps and fixtures were not measured. ${remedy}`,
    )
  );
}

function nodeGap(journal: Journal): Problem | false {
  const hooked = new Set(journal.all('open').map(({ proc }) => proc));
  return (
    journal.suite.recorders.includes('node') &&
    ranUnder(journal, 'node') &&
    !journal.all('process').some(({ recorder, proc }) => recorder === 'node' && hooked.has(proc)) &&
    warning(
      'node-not-loaded',
      'The Node preload did not load, so tests and sleeps were not measured. ' +
        adviseOn('Node', 'NODE_OPTIONS', 'NODE_OPTIONS="$NODE_OPTIONS --flag"'),
    )
  );
}

function unexplainedGap(journal: Journal, count: number): Problem | false {
  const hasDockerHost = journal.all('variable').some(({ name }) => name === 'DOCKER_HOST');
  const remedy =
    hasDockerHost || hasProblem(journal, 'api-off')
      ? "They may be another user's, or come from `sudo` or from a client that went straight to the engine."
      : "They may be another user's. If they come from an SDK, or from a docker that is called by its path, set `record: all`.";
  const seen = `The engine made ${pluralize(count, 'container')} that no recorded call explains.`;
  return count > 0 && note('unexplained-containers', `${seen} ${remedy}`);
}

export function findGaps(journal: Journal, tests: readonly Entry[], unexplainedContainers: number): Problem[] {
  // Lost lines look like each of these gaps, whose remedies would then mislead.
  if (hasProblem(journal, 'journal-unwritable')) return [];
  return [pytestGap(journal, tests), nodeGap(journal), unexplainedGap(journal, unexplainedContainers)].filter(
    (problem) => problem !== false,
  );
}
