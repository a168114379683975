import { describe, expect, test } from 'vitest';
import { runAction } from '../../support/action.js';
import { CLI_BUNDLE } from '../../support/cli.js';
import { startGitHub } from '../../support/github/index.js';
import { pluginFile } from '../../support/plugin-file.js';
import { parseProfile } from '../../support/profile.js';
import { testNames } from '../../support/published.js';
import { pytestProject } from '../../support/pytest.js';
import { lacks, toolPath } from '../../support/tools.js';
import { createWorkspace } from '../../support/workspace.js';
import { marksOf, PRELUDE, runScript, VERDICT, warningsOf } from './support.js';

const PASSED_ON = ['PATH', 'PYTHONPATH', 'NODE_OPTIONS', 'DOCKER_HOST'];

describe.skipIf(lacks('docker'))('two steps of one job', () => {
  test("each report their own calls, even if the first passes its suite's variables on", async () => {
    const github = await startGitHub();
    const project = createWorkspace({ 'plugin.json': pluginFile('test_first', 'docker ps') });
    const RUNNER_TEMP = createWorkspace().root;
    const step = (run: string, env: Record<string, string | undefined>) =>
      runAction(project, { github, inputs: { run: PRELUDE + run, record: 'all' }, env: { RUNNER_TEMP, ...env } });

    const first = await step(
      `call first; cp plugin.json docker-test-profile-1.json; printenv $NAMES >variables`,
      // A script that named them would not be given them.
      { GITHUB_ACTION: 'first', NAMES: PASSED_ON.join(' ') },
    );
    const values = project.read('variables').split('\n');
    const second = await step(`call second; docker ps; "${process.execPath}" -e 0; exit ${VERDICT}`, {
      GITHUB_ACTION: 'second',
      ...Object.fromEntries(PASSED_ON.map((name, index) => [name, values[index]])),
    });

    expect([first.exitCode, marksOf(first.profile), testNames(first.profile)]).toEqual([0, ['first'], ['test_first']]);
    expect([second.exitCode, marksOf(second.profile), testNames(second.profile)]).toEqual([VERDICT, ['second'], []]);
    expect([second.profile.summary.total_calls, warningsOf(second.profile)]).toEqual([2, []]);
    const uploaded = github.artifacts.flatMap(({ files }) => files['docker-test-profile.json'] ?? []);
    expect(uploaded.map((file) => marksOf(parseProfile(String(file))))).toEqual([['first'], ['second']]);
  });
});

describe.skipIf(lacks('python', 'docker'))('the profiler inside itself', () => {
  test('gives each run each test, call and sleep once', async () => {
    const project = pytestProject('env');
    const inner = `"${process.execPath}" "${CLI_BUNDLE}" run --record all --output-directory inner --`;
    const script = `call before; ${inner} env -i PATH="$PATH" DOCKER_HOST="$DOCKER_HOST" ${toolPath('python')} -m pytest -k test_waits; call after`;
    const { exitCode, stdout, profile } = await runScript(script, { project, flags: ['--record', 'all'] });
    expect(exitCode, stdout).toBe(VERDICT);

    const inside = parseProfile(project.read('inner/docker-test-profile.json'));
    expect(inside.tests).toMatchObject([{ outcome: 'passed', call_count: 1, sleep_count: 1 }]);
    expect([inside.summary.total_calls, warningsOf(inside)]).toEqual([1, []]);
    expect([profile.summary.total_calls, marksOf(profile)], stdout).toEqual([3, ['before', 'after']]);
    expect(profile.tests).toMatchObject([{ name: 'tests/test_env.py::test_waits', call_count: 1, sleep_count: 1 }]);
  });
});
