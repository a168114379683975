// What the journal shows to be missing from it, and the remedy.
import type { LineOf } from '../../model/journal.js';
import { note, warning } from '../../model/problems.js';
import type { Entry, Problem } from '../../model/profile.js';
import { counted } from '../../model/text.js';
import type { Journal } from './journal.js';

function ranUnder(journal: Journal, variables: readonly string[]): LineOf<'exec'>[] {
  return journal.all('exec').filter(({ env }) => variables.some((name) => name in env));
}

function hasProblem(journal: Journal, code: string): boolean {
  return journal.all('problem').some(({ problem }) => problem.code === code);
}

function pytestRemedy(journal: Journal, calls: readonly LineOf<'exec'>[]): string {
  if (calls.some(({ env }) => env.PYTEST_DISABLE_PLUGIN_AUTOLOAD))
    return 'Add `-p docker_test_profile` to the pytest command.';
  return hasProblem(journal, 'nested-run')
    ? 'The report of the profiler inside this one has them.'
    : 'Let pytest inherit `PYTHONPATH`: add to it, as in `PYTHONPATH=src:$PYTHONPATH`, and list it in `passenv` under tox.';
}

function pytestGap(journal: Journal, tests: readonly Entry[]): Problem | false {
  const unmeasured = tests.some((test) => !test.spans && !test.sleeps_measured);
  if (!journal.suite.recorders.includes('pytest') || !unmeasured) return false;
  const calls = ranUnder(journal, ['PYTEST_CURRENT_TEST']);
  if (calls.length === 0) return false;
  return warning(
    'pytest-not-loaded',
    `The pytest plugin did not load, so sleeps and fixtures were not measured. ${pytestRemedy(journal, calls)}`,
  );
}

function nodeGap(journal: Journal): Problem | false {
  const hooked = new Set(journal.all('open').map(({ proc }) => proc));
  return (
    journal.suite.recorders.includes('node') &&
    ranUnder(journal, ['VITEST', 'JEST_WORKER_ID', 'NODE_TEST_CONTEXT']).length > 0 &&
    !journal.all('process').some(({ runner, proc }) => runner === 'node' && hooked.has(proc)) &&
    warning(
      'node-not-loaded',
      'The Node preload did not load, so tests and sleeps were not measured. ' +
        'Add to `NODE_OPTIONS` and do not replace it: `NODE_OPTIONS="$NODE_OPTIONS ..."`.',
    )
  );
}

function unexplainedGap(journal: Journal, count: number): Problem | false {
  const remedy = journal.suite.recorders.includes('api')
    ? "They may be another user's, or come from `sudo` or a client that ignores `DOCKER_HOST`."
    : 'If the suite uses a Docker SDK or Testcontainers, set `record: all`.';
  const seen = `The engine made ${counted(count, 'container')} that no recorded call explains.`;
  return count > 0 && note('unexplained-containers', `${seen} ${remedy}`);
}

export function gapsIn(journal: Journal, tests: readonly Entry[], unexplainedContainers: number): Problem[] {
  // Lost lines look like each of these gaps, whose remedies would then mislead.
  if (hasProblem(journal, 'journal-unwritable')) return [];
  return [pytestGap(journal, tests), nodeGap(journal), unexplainedGap(journal, unexplainedContainers)].filter(
    (problem) => problem !== false,
  );
}
