// The test runners that the Python hook follows.
import type { Phase } from '../model/profile.js';
import type { NamedTest, TestRunner, Variables } from './runner.js';

function readPytestTest(value: string, { PYTEST_XDIST_WORKER: worker }: Variables): NamedTest {
  const [, name = value, phase] = /^(.*) \((setup|call|teardown)\)$/s.exec(value) ?? [];
  return { name, phase: phase as Phase | undefined, worker };
}

export const PYTHON_RUNNERS: readonly TestRunner[] = [
  {
    name: 'pytest',
    hook: 'pytest',
    measures: ['call'],
    variables: ['PYTEST_CURRENT_TEST', 'PYTEST_XDIST_WORKER'],
    testVariable: { name: 'PYTEST_CURRENT_TEST', read: readPytestTest },
    ownPackages: ['_pytest', 'pluggy', 'xdist', 'execnet'],
    tearsDownLate: true,
    workerName: /^gw\d+$/,
    files: /\.py$/,
    waysToShare: {
      file: 'in a fixture with `scope="module"`',
      process: 'in a fixture with `scope="session"`',
      run: 'for all pytest processes: before the suite, or with `running_container(..., across_processes=True)` from `docker-test-profile harness`',
    },
  },
];
