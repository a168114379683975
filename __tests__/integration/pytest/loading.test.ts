import { describe, expect, it } from 'vitest';
import { runAction } from '../../support/action.js';
import { runProcess } from '../../support/process.js';
import { pytestProject } from '../../support/pytest.js';
import { repositoryPath } from '../../support/repository.js';
import { lacks, toolPath } from '../../support/tools.js';

const WAITS = '-m pytest tests/test_env.py::test_waits';
const ENGINE = 'HOME="$HOME" DOCKER_HOST="${DOCKER_HOST:-}"';

function profiled(run: string, inputs: Record<string, string> = {}) {
  const project = pytestProject('env').write({ 'inner.sh': `#!/bin/sh\nexec ${toolPath('python')} ${WAITS}\n` });
  return runAction(project, {
    inputs: { run, 'upload-artifact': 'false', ...inputs },
    env: { PYTHON: toolPath('python') },
  });
}

describe.skipIf(lacks('python', 'docker'))('the env shim', () => {
  it('changes nothing for an env that a test runs', async () => {
    const { exitCode, stdout, profile } = await profiled(`env -i PATH="$PATH" ${ENGINE} $PYTHON -m pytest`);
    expect(exitCode, stdout).toBe(0);
    expect(profile.summary).toMatchObject({ total_tests: 3, total_sleeps: 1 });
  });

  it("changes nothing for a runner script's env that starts something else", async () => {
    const { stdout } = await profiled('echo "<$(env -i A=1 printenv)> <$(env -i B=2)>"');
    expect(stdout).toContain('<A=1> <B=2>');
  });

  it.each([
    ['through a script', `env -i PATH="$PATH" ${ENGINE} ./inner.sh`],
    ['through a shell', `env - PATH="$PATH" ${ENGINE} sh -c "$PYTHON ${WAITS}"`],
    ['beside a PYTHONPATH of its own', `env -i -u A PATH="$PATH" ${ENGINE} PYTHONPATH=tests $PYTHON ${WAITS}`],
  ])('brings the plugin %s', async (_, run) => {
    const { profile } = await profiled(run);
    expect(profile.tests).toMatchObject([{ outcome: 'passed', call_count: 1, sleep_count: 1 }]);
  });
});

describe.skipIf(lacks('python', 'docker'))('a plugin that cannot load', () => {
  it.each([
    {
      cause: 'autoloading is off',
      broken: `PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 $PYTHON ${WAITS}`,
      remedy: '-p docker_test_profile',
      mended: `PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 $PYTHON ${WAITS} -p docker_test_profile`,
    },
    {
      cause: 'PYTHONPATH is replaced',
      broken: `PYTHONPATH=src $PYTHON ${WAITS}`,
      remedy: 'PYTHONPATH=src:$PYTHONPATH',
      mended: `PYTHONPATH=src:$PYTHONPATH $PYTHON ${WAITS}`,
    },
  ])('is reported with a remedy that works when $cause', async ({ broken, remedy, mended }) => {
    const before = await profiled(broken);
    expect(before.exitCode).toBe(0);
    expect(before.summary).toMatch(/sleeps and fixtures were not measured/);
    expect(before.summary).toContain(`\`${remedy}\``);
    expect(before.outputs['sleep-seconds']).toBe('');
    expect(before.profile.tests).toMatchObject([{ name: 'tests/test_env.py::test_waits', call_count: 1 }]);

    const after = await profiled(mended);
    expect(after.warnings).toEqual([]);
    expect(after.profile.tests).toMatchObject([{ outcome: 'passed', call_count: 1, sleep_count: 1 }]);
  });
});

describe.skipIf(lacks('python', 'docker'))('the plugin', () => {
  it('records calls by itself when the shim is off', async () => {
    const { profile } = await profiled(`$PYTHON ${WAITS}`, { record: 'pytest' });
    expect(profile.tests).toMatchObject([{ calls: [{ argv: 'docker images waits', returncode: 0 }], sleep_count: 1 }]);
  });

  it('does nothing in a run that we did not start', async () => {
    const project = pytestProject('env');
    const script = 'import time; before = time.sleep; import docker_test_profile; print(time.sleep is before)';
    const { stdout } = await runProcess(toolPath('python'), ['-B', '-c', script], {
      cwd: project.root,
      env: { PYTHONPATH: repositoryPath('dist/probes') },
    });
    expect(stdout).toBe('True\n');
  });
});
