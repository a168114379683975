// Whether the watcher stamps the last call's end before or after the suite's is a race. Here the watcher always loses.
import { describe, expect, it } from 'vitest';
import { runCli } from '../support/cli.js';
import { SEARCH_PATH } from '../support/environment.js';
import { createWorkspace, type Files } from '../support/workspace.js';

/** Stands in for docker. The watcher is a sibling of the suite's shell, and is held up until that has ended. */
const DOCKER = `#!/bin/sh
/bin/sleep 0.2
case $1 in
  run)
    watcher=$(pgrep -P $(ps -o ppid= -p $SUITE) -f 'watcher[.]pl')
    kill -STOP "$watcher" || exit 1
    (while [ -e /proc/$SUITE ]; do /bin/sleep 0.02; done; /bin/sleep 0.1; kill -CONT "$watcher") >/dev/null 2>&1 &
    ;;
  exec) (while [ -e bin/docker ]; do /bin/sleep 0.2; done) & ;;
  compose) touch is-up; while [ -e bin/docker ]; do /bin/sleep 0.2; done ;;
esac
`;

describe.for([
  ['pidfds', undefined],
  ['sockets', '1'],
])('with %s', ([, DOCKER_TEST_PROFILE_NO_PIDFD]) => {
  async function profileOf(script: string, files: Files = {}) {
    const project = createWorkspace({ 'bin/docker': DOCKER, ...files });
    const env = { PATH: `${project.path('bin')}:${SEARCH_PATH}`, DOCKER_TEST_PROFILE_NO_PIDFD };
    const suite = ['bash', '-ec', `export SUITE=$$; { ${script}; } >/dev/null 2>&1; true`];
    const { profile, exitCode } = await runCli(project, ['run', '--record', 'cli,node', '--', ...suite], { env });
    expect(exitCode).toBe(0);
    return profile;
  }

  it('counts a last call whose end the watcher sees late', async () => {
    expect((await profileOf('docker run app')).summary.total_docker_s).toBeGreaterThanOrEqual(0.2);
  });

  it("counts the last call of a test's script, whose end the watcher sees after the test's", async () => {
    const { tests } = await profileOf(`'${process.execPath}' --test a.test.cjs`, {
      'a.test.cjs': `require('node:test')('runs', () => void require('node:child_process').execSync('./run.sh'));`,
      'run.sh': '#!/bin/sh\ndocker run app\necho done\n',
    });
    expect(tests[0]?.total_docker_s).toBeGreaterThanOrEqual(0.2);
  });

  it('counts a last call that leaves a child behind', async () => {
    expect((await profileOf('docker exec app true')).summary.total_docker_s).toBeGreaterThanOrEqual(0.2);
  });

  it('takes a call that is still running for a stream', async () => {
    const { shared } = await profileOf('docker compose up & until [ -e is-up ]; do /bin/sleep 0.05; done');
    expect(shared).toMatchObject([{ total_docker_s: 0, calls: [{ stream: true }] }]);
  });
});
