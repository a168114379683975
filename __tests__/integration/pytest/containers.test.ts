import { beforeAll, describe, expect, it } from 'vitest';
import { type ActionResult, runAction, startAction } from '../../support/action.js';
import { cleanUpLater } from '../../support/cleanup.js';
import { docker, pytest, pytestProject, startBox, uniqueName } from '../../support/pytest.js';
import { lacks, TEST_IMAGE } from '../../support/tools.js';
import { createWorkspace } from '../../support/workspace.js';

const FILE = 'tests/test_containers.py';

describe.skipIf(lacks('python', 'docker'))('the containers of a pytest suite', () => {
  const prefix = uniqueName();
  let result: ActionResult;
  let someoneElses: string;

  const container = (name: string) => result.profile.containers.find((one) => one.name === `${prefix}-${name}`);

  beforeAll(async () => {
    cleanUpLater(() => {
      const left = docker('ps', '-aq', '--filter', `label=${prefix}`);
      if (left) docker('rm', '-f', ...left.split('\n'));
    });
    const project = pytestProject('containers');
    const running = await startAction(project, {
      inputs: { run: pytest('-s').join(' ') },
      env: { PREFIX: prefix, IMAGE: TEST_IMAGE },
    });
    await running.waitForOutput("someone else's turn");
    someoneElses = startBox();
    project.write({ 'their-turn-is-over': '' });
    result = await running.result;
  });

  it("lists those that the run made, and not someone else's", () => {
    expect(result.exitCode, result.stdout).toBe(0);
    expect(result.profile.containers.map(({ image }) => image)).toEqual(Array(7).fill(TEST_IMAGE));
    expect(JSON.stringify(result.profile) + result.summary).not.toContain(someoneElses);
  });

  it("has a wider fixture's container, with its time to healthy", () => {
    const healthy = container('healthy');
    expect(healthy).toMatchObject({ owner: 'database', killed: false, left_behind: false });
    expect(healthy?.time_to_healthy_s).toBeGreaterThan(0.1);
    expect(healthy?.time_to_healthy_s).toBeLessThan(Number(healthy?.lifetime_s));
  });

  it('finds the test and fixture of a container that has no name', () => {
    expect(result.profile.containers.filter(({ name }) => !String(name).startsWith(prefix))).toMatchObject([
      { owner: `${FILE}::test_uses_fixtures`, fixture: 'unnamed', location: `${FILE}:39`, left_behind: false },
    ]);
  });

  it('tells a stop that ended in SIGKILL from one that did not', () => {
    expect(container('deaf')).toMatchObject({ owner: `${FILE}::test_stop_times_out`, killed: true });
    expect(container('deaf')?.lifetime_s).toBeGreaterThan(1);
    expect(container('polite')).toMatchObject({ killed: false, stops: [{ killed: false }] });
  });

  it('does not take a signal that is followed by `rm -f` for a stop', () => {
    expect(container('reloaded')).toMatchObject({ killed: false, stops: [] });
  });

  it('says which were left behind', () => {
    expect(container('running')).toMatchObject({ left_behind: true, left_running: true });
    expect(container('created')).toMatchObject({ left_behind: true, left_running: false });
    expect(container('polite')).toMatchObject({ left_behind: false });
  });

  it('shows them in the summary', () => {
    expect(result.summary).toMatch(new RegExp(`${prefix}-deaf.*stop ended in SIGKILL`));
    expect(result.summary).toMatch(new RegExp(`${prefix}-running.*left running`));
  });
});

describe.skipIf(lacks('docker'))('the containers of a script', () => {
  let result: ActionResult;

  beforeAll(async () => {
    const name = uniqueName();
    cleanUpLater(() => void docker('rm', '-f', name));
    const run = `DOCKER_TEST_NAME=refused docker run --rm --memory=1 ${TEST_IMAGE} true || true
      DOCKER_TEST_NAME=accepted docker run --rm --network=none ${TEST_IMAGE} true
      docker run -d --rm --network=none --name ${name} ${TEST_IMAGE} sleep 300
      docker stop -t 0 ${name}`;
    result = await runAction(createWorkspace(), { inputs: { run } });
  });

  it('does not take a start that was refused for the maker of the next container', () => {
    expect(result.profile.containers[0]).toMatchObject({ owner: 'accepted' });
  });

  it('does not call one left behind that was removing itself as the suite ended', () => {
    expect(result.profile.containers[1]).toMatchObject({ left_behind: false });
  });
});
