import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cleanUpLater } from '../support/cleanup.js';
import { runCli } from '../support/cli.js';
import { type Environment, SEARCH_PATH } from '../support/environment.js';
import { startProcess } from '../support/process.js';
import { docker, uniqueName } from '../support/pytest.js';
import { repositoryPath } from '../support/repository.js';
import { lacks, needTool, TEST_IMAGE, toolPath } from '../support/tools.js';
import { createWorkspace } from '../support/workspace.js';

const HARNESS = fs.readFileSync(repositoryPath('templates/harness.py'), 'utf8');

/** A project with the harness as its conftest.py, locks of its own, and a docker that notes each call. */
function harnessProject() {
  const label = uniqueName();
  const workspace = createWorkspace().copy('__tests__/suites/harness');
  workspace.write({
    'pytest.ini': '[pytest]\naddopts = --strict-markers\n',
    'tests/conftest.py': HARNESS,
    'bin/docker': `#!/bin/sh\necho "$*" >>'${workspace.path('calls')}'\nexec '${toolPath('docker')}' "$@"\n`,
    'tmp/.keep': '',
    calls: '',
  });
  const listed = (...args: string[]) => docker(...args, '--filter', `label=${label}`).match(/\S+/g) ?? [];
  const containers = () => listed('ps', '--all', '--format', '{{.Names}}');
  const removeImages = () => [...new Set(listed('images', '--quiet'))].forEach((id) => docker('rmi', '--force', id));
  cleanUpLater(() => {
    for (const name of containers()) docker('rm', '--force', name);
    removeImages();
  });

  const start = (args: string[], env: Environment = {}, python = toolPath('python')) =>
    startProcess(python, ['-m', 'pytest', ...args], {
      cwd: workspace.root,
      env: {
        PATH: `${workspace.path('bin')}:${SEARCH_PATH}`,
        TMPDIR: workspace.path('tmp'),
        DOCKER_TEST_BUILD_CONTEXT: 'image',
        DOCKER_TEST_BUILD_OPTIONS: `--label ${label}`,
        DOCKER_TEST_RUN_OPTIONS: `--network=none --label ${label}`,
        DOCKER_TEST_READY_COMMAND: 'test -e /tmp/ready',
        ...env,
      },
    });
  const run = async (...args: Parameters<typeof start>) => (await start(...args).result).stdout;
  const count = (operation: string) => workspace.read('calls').match(new RegExp(`^${operation} `, 'gm'))?.length ?? 0;
  return { workspace, start, run, count, containers, removeImages };
}

test('the command line prints the harness', async () => {
  expect(await runCli(createWorkspace(), ['harness'])).toMatchObject({ exitCode: 0, stdout: HARNESS, stderr: '' });
});

describe.skipIf(lacks('python', 'docker'))('the harness', () => {
  test.for(['python', 'python39'] as const)(
    'shares one ready container and runs commands unprivileged, on %s',
    async (python, context) => {
      const { run, count, containers } = harnessProject();
      expect(await run(['tests/test_exec.py'], {}, needTool(python, context))).toMatch(/ 3 passed in /);
      expect(count('run')).toBe(1);
      expect(containers()).toEqual([]);
    },
  );

  test('works as a module that a conftest imports from', async () => {
    const { workspace, run } = harnessProject();
    workspace.write({ 'tests/harness.py': HARNESS, 'tests/conftest.py': 'from harness import *\n' });
    const output = await run(['-s', 'tests/test_exec.py', 'tests/test_timeouts.py']);
    expect(output).toMatch(/ 6 passed in /);
    expect(output).toContain('limit of test_docker: 900.0');
  });

  test('runs commands as the user that is configured', async () => {
    const output = await harnessProject().run(['tests/test_exec.py', '-k', 'unprivileged'], { DOCKER_TEST_USER: '0' });
    expect(output).toContain(String.raw`assert 'root\n' == 'app\n'`);
  });

  describe('clean-up', () => {
    test('follows a failed test, and a container that exits, whose logs are shown', async () => {
      const { run, count, containers } = harnessProject();
      const output = await run(['tests/test_failures.py']);
      expect(output).toMatch(/ 3 failed, 1 passed in /);
      expect(output).toMatch(/exited before it was ready[^]*Its logs:\nE +no 42 here/);
      expect(output.match(/^E +Failed: on purpose/gm)).toHaveLength(2);
      expect(count('run')).toBe(3);
      expect(containers()).toEqual([]);
    });

    test.for(['false', 'sleep 900'])('follows a shared container whose probe is `%s`', async (probe) => {
      const { run, count, containers } = harnessProject();
      const env = { DOCKER_TEST_READY_COMMAND: probe, DOCKER_TEST_READY_TIMEOUT: '1' };
      const output = await run(['tests/test_exec.py'], env);
      expect(output).toMatch(/was not ready after 1 s[^]*Its logs:\nE +booting[^]* 3 errors in /);
      expect(count('run')).toBe(1);
      expect(containers()).toEqual([]);
    });

    test("takes a killed run's container, and leaves that of a live run of the same file", async () => {
      const { workspace, start, run, containers } = harnessProject();
      const live = start(['-s', 'tests/test_holds.py']);
      await live.waitForOutput('holding ');
      const inUse = containers();
      const killed = start(['-s', 'tests/test_holds.py']);
      await killed.waitForOutput('holding ');
      killed.child.kill('SIGKILL');
      await killed.result;
      expect(containers()).toHaveLength(2);

      expect(await run(['tests/test_exec.py'])).toMatch(/ 3 passed in /);
      expect(containers()).toEqual(inUse);
      workspace.write({ release: '' });
      expect((await live.result).stdout).toMatch(/ 1 passed in /);
      expect(containers()).toEqual([]);
    });
  });

  describe('the build', () => {
    const PASSED = expect.stringMatching(/= \d passed in /);
    const turn = (name: string) => [`tests/test_image.py::test_has_the_current_greeting[${name}]`];

    test('happens once for all xdist workers, and again in the next run', async () => {
      const { run, count } = harnessProject();
      const onBothWorkers = ['-n', '2', '--dist', 'each', 'tests/test_exec.py'];
      expect(await run(onBothWorkers)).toMatch(/ 6 passed in /);
      expect([count('build'), count('run')]).toEqual([1, 2]);
      expect(await run(onBothWorkers)).toMatch(/ 6 passed in /);
      expect(count('build')).toBe(2);
    });

    test('happens once for a runner that starts a process for each file, and again in its next run', async () => {
      const { run, count } = harnessProject();
      expect(await Promise.all([run(turn('first')), run(turn('second'))])).toEqual([PASSED, PASSED]);
      expect(await run(['tests/test_exec.py'])).toEqual(PASSED);
      expect(count('build')).toBe(1);
      expect([await run(turn('second')), await run(turn('first'))]).toEqual([PASSED, PASSED]);
      expect(count('build')).toBe(2);
    });

    test('happens again when a source has changed', async () => {
      const { workspace, run } = harnessProject();
      expect(await run(turn('first'))).toEqual(PASSED);
      workspace.write({ 'image/greeting': 'howdy\n' });
      expect(await run(turn('second'))).toEqual(PASSED);
    });

    test('happens once for a run id, unless the image has gone', async () => {
      const { run, count, removeImages } = harnessProject();
      const again = () => run(turn('first'), { DOCKER_TEST_RUN_ID: 'one' });
      expect([await again(), await again(), count('build')]).toEqual([PASSED, PASSED, 1]);
      removeImages();
      expect([await again(), count('build')]).toEqual([PASSED, 2]);
    });

    test('shows its output when it fails', async () => {
      const { workspace, run } = harnessProject();
      workspace.write({ 'image/Dockerfile': `FROM ${TEST_IMAGE}\nCOPY not-there /\n` });
      expect(await run(turn('first'))).toMatch(/docker build exited with 1:[^]*not-there[^]* 1 error in /);
    });

    test('is left out for a prebuilt image', async () => {
      const { run, count } = harnessProject();
      const env = { DOCKER_TEST_IMAGE: TEST_IMAGE, DOCKER_TEST_RUN_COMMAND: 'sh -c "touch /tmp/ready; sleep 900"' };
      expect(await run(['tests/test_exec.py'], env)).toEqual(PASSED);
      expect(count('build')).toBe(0);
    });
  });

  test.for(['no engine', 'no docker command'])('skips only the docker tests when there is %s', async (lack) => {
    const { workspace, start } = harnessProject();
    const env =
      lack === 'no engine' ? { DOCKER_HOST: `unix://${workspace.path('none.sock')}` } : { PATH: workspace.path('tmp') };
    const { exitCode, stdout } = await start(['-rs', 'tests/test_exec.py', 'tests/test_timeouts.py'], env).result;
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/no Docker engine: [^]* 1 passed, 5 skipped in /);
  });

  test.for([
    { limit: '30', expected: '900.0' },
    { limit: '5000', expected: 'None' },
    { limit: '0', expected: 'None' },
  ])('only ever lengthens the timeout of a docker test: --timeout $limit', async ({ limit, expected }) => {
    const output = await harnessProject().run(['-s', '--timeout', limit, 'tests/test_timeouts.py']);
    expect(output.match(/(?<=^limit of ).*/gm)).toEqual([
      `test_docker: ${expected}`,
      'test_marked: 77',
      'test_plain: None',
    ]);
  });
});
