import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runProcess } from '../../support/process.js';
import { withProfile } from '../../support/profile.js';
import { pytestProject } from '../../support/pytest.js';
import { startFakeEngine } from '../../support/relay.js';
import { problemsOf } from '../../support/suites.js';
import { lacks, toolPath } from '../../support/tools.js';
import { AS_NOBODY, asAnotherUser, IS_ROOT } from './privileges.js';
import { marksOf, runScript, suiteOf, VERDICT, warningsOf } from './support.js';

const TEST = `
import subprocess, time
def test_calls():
    subprocess.run(["docker", "--version", "mark=pytest"], check=True)
    time.sleep(0.01)
`;

function projectForAnyone() {
  const project = pytestProject('env').write({ 'test_calls.py': TEST });
  fs.chmodSync(project.root, 0o777);
  return project;
}

describe.skipIf(lacks('python', 'docker'))('a user who is not root', () => {
  const pytest = () => `${toolPath('python')} -B -m pytest -p no:cacheprovider test_calls.py`;

  test('and may not use the engine gets all but the containers', async () => {
    // The checkout may lie in a folder that only root can enter.
    const project = projectForAnyone().copy('dist', 'dist');
    const socket = await startFakeEngine((client) => client.destroy());
    fs.chmodSync(socket, 0);
    const asUser = IS_ROOT ? AS_NOBODY.split(' ') : [];
    const cli = [...asUser, process.execPath, 'dist/cli/index.js', 'run', '--', ...suiteOf(`call script; ${pytest()}`)];
    const env = { HOME: project.root, DOCKER_CONFIG: undefined, DOCKER_HOST: `unix://${socket}` };
    const { exitCode, profile } = withProfile(await runProcess('env', cli, { cwd: project.root, env }), project.root);

    expect([exitCode, marksOf(profile), warningsOf(profile)]).toEqual([VERDICT, ['pytest', 'script'], []]);
    expect(profile.tests).toMatchObject([{ outcome: 'passed', sleep_count: 1 }]);
    expect(problemsOf(profile)['events-off']).toContain('EACCES');
    expect(fs.statSync(project.path('docker-test-profile.json')).uid).not.toBe(0);
  });

  test('and to whom the suite switches is not recorded, which the report says', async (context) => {
    const script = `call before; ${asAnotherUser(context)} ${pytest()}; call after`;
    const { exitCode, stdout, profile } = await runScript(script, { project: projectForAnyone() });
    expect(exitCode, stdout).toBe(VERDICT);
    expect(marksOf(profile)).toEqual(['before', 'after']);
    expect(problemsOf(profile)['journal-unwritable']).toContain('did the suite switch user');
  });
});
