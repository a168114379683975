import { beforeAll, describe, expect, it } from 'vitest';
import { runCli } from '../../support/cli.js';
import type { ProcessResult } from '../../support/process.js';
import { sharedWork } from '../../support/published.js';
import { entryNamed } from '../../support/pytest.js';
import {
  type BothRuns,
  containerEnvironment,
  labelsByOwner,
  outcomesOf,
  placeOf,
  runWithAndWithout,
  suiteProject,
} from '../../support/suites.js';
import { lacks, toolPath } from '../../support/tools.js';
import { createWorkspace, type Workspace } from '../../support/workspace.js';

const FILE = 'test_outcomes.py';

/** unittest prints to stderr. Only the times differ between two runs. */
function ending({ exitCode, stderr }: ProcessResult) {
  return { exitCode, stderr: stderr.replace(/ in [\d.]+s$/m, '').replace(/^Executing <.*\n/gm, '') };
}

describe.each([
  ['python313', ['-m', 'unittest', '-v']],
  ['python39', [FILE, '-v']],
] as const)('unittest on %s, started as %j', (python, args) => {
  describe.skipIf(lacks(python, 'docker'))('a suite of every outcome', () => {
    let project: Workspace;
    let runs: BothRuns;

    beforeAll(async () => {
      project = suiteProject('unittest');
      runs = await runWithAndWithout(project, [toolPath(python), ...args]);
    });

    it('prints and exits as it does without us', () => {
      expect(runs.bare.stderr).toContain('Ran 13 tests');
      expect(ending(runs.profiled)).toEqual(ending(runs.bare));
    });

    it('has each test that ran, and none of a suite that a test ran', () => {
      expect(runs.profiled.profile.tests).toHaveLength(13);
      expect(outcomesOf(runs.profiled.profile)).toEqual({
        'test_outcomes.BrokenSetUp.test_is_an_error': 'failed',
        'test_outcomes.Outcomes.test_fails': 'failed',
        'test_outcomes.Outcomes.test_fails_as_expected': 'skipped',
        'test_outcomes.Outcomes.test_passes': 'passed',
        'test_outcomes.Outcomes.test_passes_unexpectedly': 'failed',
        'test_outcomes.Outcomes.test_raises': 'failed',
        'test_outcomes.Outcomes.test_runs_a_suite': 'passed',
        'test_outcomes.Outcomes.test_skipped': 'skipped',
        'test_outcomes.Outcomes.test_skips_itself': 'skipped',
        'test_outcomes.Outcomes.test_subtest_fails': 'failed',
        'test_outcomes.Outcomes.test_subtest_skips': 'passed',
        'test_outcomes.Phases.test_calls': 'passed',
        'test_outcomes.Waiting.test_awaits': 'passed',
      });
    });

    it('charges each call to its test or shared fixture, in its phase', () => {
      const { profile } = runs.profiled;
      expect(labelsByOwner(profile)).toEqual({
        'test_outcomes.setUpModule': ['module-up', 'module-down'],
        'test_outcomes.Phases.setUpClass': ['class-up', 'class-down'],
        'test_outcomes.Phases.test_calls': ['up', 'body', 'down', 'clean-up'],
        'test_outcomes.BrokenSetUp.test_is_an_error': ['after-broken'],
      });
      const phasesOf = (name: string) => entryNamed(profile, `test_outcomes.${name}`).calls.map(({ phase }) => phase);
      expect(phasesOf('Phases.test_calls')).toEqual(['setup', 'call', 'teardown', 'teardown']);
      expect(phasesOf('BrokenSetUp.test_is_an_error')).toEqual(['teardown']);
      expect(phasesOf('setUpModule')).toEqual(['setup', 'teardown']);
    });

    it('has the lines of calls and sleeps', () => {
      const { profile } = runs.profiled;
      const { calls, sleeps } = entryNamed(profile, 'test_outcomes.Phases.test_calls');
      expect(calls[1]).toMatchObject({
        caller: placeOf(project, FILE, 'subprocess.run'),
        origin: placeOf(project, FILE, '"body"'),
      });
      expect(sleeps).toMatchObject([{ caller: placeOf(project, FILE, 'sleep(0.01)') }]);
      expect(entryNamed(profile, 'test_outcomes.Waiting.test_awaits').sleeps).toHaveLength(1);
    });
  });
});

describe.skipIf(lacks('python', 'docker'))('unittest', () => {
  it('is told to share a container in its own terms', async () => {
    const command = ['run', '--', toolPath('python'), '-m', 'unittest', 'boots'];
    const { profile } = await runCli(suiteProject('unittest'), command, { env: containerEnvironment() });
    expect(profile.findings).toContainEqual(
      expect.objectContaining({ rule: 'repeated-boot', fix: expect.stringContaining('`setUpModule`') }),
    );
  });

  it('does not make a runner of a process that only imports it', async () => {
    const script = 'import time, unittest.mock; time.sleep(0.01); print(type(time.sleep).__name__)';
    const { profile, stdout } = await runCli(createWorkspace(), ['run', '--', toolPath('python'), '-c', script]);
    expect(stdout).toContain('builtin_function_or_method');
    expect(sharedWork(profile)).toEqual([]);
  });

  it('leaves its test cases to pytest, which may run after it in one process', async () => {
    const project = createWorkspace({
      'test_a.py': 'import unittest\nclass A(unittest.TestCase):\n    def test_a(self): pass\n',
      'both.py': 'import pytest, unittest\nunittest.main("test_a", exit=False)\npytest.main(["test_a.py"])\n',
    });
    const { profile } = await runCli(project, ['run', '--', toolPath('python'), 'both.py']);
    expect(profile.tests.map(({ name }) => name).sort()).toEqual(['test_a.A.test_a', 'test_a.py::A::test_a']);
  });

  it.each(['SIGKILL', 'SIGINT'])('names a test that did nothing before its %s', async (signal) => {
    const body = `def test_a(self): pass\n    def test_b(self): signal.raise_signal(signal.${signal})`;
    const project = createWorkspace({
      'test_a.py': `import signal, unittest\nclass A(unittest.TestCase):\n    ${body}\n`,
    });
    const { profile } = await runCli(project, ['run', '--', toolPath('python'), '-m', 'unittest']);
    expect(outcomesOf(profile)).toEqual({ 'test_a.A.test_a': 'passed', 'test_a.A.test_b': 'unfinished' });
  });
});
