import { beforeEach, describe, expect, test } from 'vitest';
import { runAction } from '../../support/action.js';
import { type GitHubStandIn, startGitHub } from '../../support/github/index.js';
import { ARTIFACT, legProfile, PROFILE, rowOf, runLeg } from '../../support/legs.js';
import { createWorkspace } from '../../support/workspace.js';
import { addBaseline, expectNoBaseline, LONG_AGO } from './support.js';

const FORK = { head_repository: { full_name: 'stranger/shop' } };

let github: GitHubStandIn;
beforeEach(async () => {
  github = await startGitHub();
});

async function verdict(...[options]: [Parameters<typeof runLeg>[1]?]) {
  return (await runLeg(github, options)).profile.run.baseline;
}

describe('which runs are baselines', () => {
  test('the five newest, at eleven requests, and the token stays with the API', async () => {
    for (const seconds of [90, 90, 2.1, 2.2, 2.3, 2.4, 2.5]) addBaseline(github, seconds);
    expect(await verdict()).toMatchObject({ against: 'main', baselines: 5, before_s: 2.3, regressions: 1 });
    expect(github.requestsTo(/^\/repos/)).toHaveLength(11);
    expect(github.requestsTo(/^\/storage/).map(({ headers }) => headers.authorization)).toEqual(
      Array(5).fill(undefined),
    );
  });

  test('one on the second page of runs, whose artifact is on the second page too', async () => {
    const { runId } = addBaseline(github, 2);
    for (let index = 0; index < 120; index++) {
      github.addRun({ event: 'pull_request', ...FORK });
      github.addArtifact(`logs-${index}`, {}, runId);
    }
    expect(await verdict()).toMatchObject({ baselines: 1, before_s: 2 });
  });

  test("never a fork's main, a pull request's code, a run in progress, another branch or workflow, or this run", async () => {
    addBaseline(github, 2);
    for (const other of [
      FORK,
      { head_repository: null },
      { event: 'pull_request' },
      { event: 'pull_request_target' },
      { event: 'issue_comment' },
      { event: 'workflow_run' },
      { conclusion: null },
      { head_branch: 'next' },
      { workflow_id: 78, path: '.github/workflows/nightly.yml' },
      { id: Number(github.runId) },
    ]) {
      addBaseline(github, 50, github.addRun(other));
    }
    expect(await verdict()).toMatchObject({ baselines: 1, before_s: 2 });
  });

  test.for([
    ['failure', 0, true],
    ['cancelled', 0, true],
    ['failure', 1, false],
    ['success', 1, false],
    ['success', null, true],
    ['failure', null, false],
  ] as const)("a run that ended in %s, whose suite's exit code is %s: %s", async ([conclusion, exit_code, counts]) => {
    addBaseline(github, 2);
    github.addArtifact(ARTIFACT, { [PROFILE]: legProfile(4, { exit_code }) }, github.addRun({ conclusion }));
    expect(await verdict()).toMatchObject(counts ? { baselines: 2, before_s: 3 } : { baselines: 1, before_s: 2 });
  });

  test('a successful run behind many that failed early, of which ten are tried', async () => {
    addBaseline(github, 2);
    for (let run = 0; run < 30; run++) github.addRun({ conclusion: 'failure' });
    expect(await verdict()).toMatchObject({ baselines: 1, before_s: 2 });
    expect(github.requestsTo(/\/artifacts$/)).toHaveLength(11);
  });

  test('the newest attempt, though the older has the higher id', async () => {
    addBaseline(github, 50, addBaseline(github, 2).runId).createdAt = LONG_AGO;
    expect(await verdict()).toMatchObject({ baselines: 1, before_s: 2 });
  });

  test('runs that are expired, corrupt, empty or cut short are passed over', async () => {
    addBaseline(github, 2);
    addBaseline(github, 50).expiresAt = LONG_AGO;
    const corrupt = addBaseline(github, 50);
    corrupt.content = corrupt.content.slice(0, 100);
    addBaseline(github, 50, corrupt.runId).createdAt = LONG_AGO;
    const cutShort = legProfile(50, { interrupted: { reason: 'timeout', at_s: 50 } });
    for (const text of [legProfile(50, {}, []), cutShort])
      github.addArtifact(ARTIFACT, { [PROFILE]: text }, github.addRun());
    expect(await verdict()).toMatchObject({ baselines: 1, before_s: 2 });
  });

  test.for([
    ['a merge queue', { merge_group: { base_ref: 'refs/heads/release/2' } }],
    ['a push', { repository: { default_branch: 'release/2' } }],
  ] as const)('the base branch of %s, with the workflow looked up by its run', async ([, event]) => {
    addBaseline(github, 2, github.addRun({ head_branch: 'release/2' }));
    expect(await verdict({ event, env: { GITHUB_WORKFLOW_REF: undefined } })).toMatchObject({ against: 'release/2' });
  });
});

describe("jobs that share an artifact's name", () => {
  const suite = (seconds: number) =>
    createWorkspace({ 'docker-test-profile-1.json': JSON.stringify({ tests: JSON.parse(legProfile(seconds)).tests }) });
  const job = (name: string, python: string, seconds: number) =>
    runAction(suite(seconds), {
      github,
      env: { GITHUB_JOB: name },
      inputs: { arch: 'amd64', 'job-context': JSON.stringify({ python }) },
    });

  test('each find what they uploaded themselves', async () => {
    github.runId = github.addRun();
    await job('test', '3.12', 2);
    await job('test', '3.13', 3);
    await job('smoke', '3.12', 4);
    github.runId = '1001';
    expect((await job('test', '3.12', 9)).profile.run.baseline).toMatchObject({ before_s: 2 });
    expect((await job('test', '3.13', 9)).profile.run.baseline).toMatchObject({ before_s: 3 });
    github.runId = '1002';
    expectNoBaseline(await job('smoke', '3.13', 9), /another job, step or matrix leg.*`job-context`/);
  });
});

describe('the verdict', () => {
  test('a regression is named and counted, and fails nothing', async () => {
    addBaseline(github, 2);
    const result = await runLeg(github);
    expect(result).toMatchObject({ exitCode: 0, warnings: [], outputs: { regressions: '1' } });
    expect(result.summary).toContain('### Against main');
    expect(rowOf(result.summary, '`test_a`')).toEqual([
      '2.0 s',
      '9.0 s',
      '+7.0 s',
      'slower calls: `exec` takes 9.0 s, was 2.0 s',
    ]);
  });

  test('fail-on-regression fails the step after the report and the upload', async () => {
    addBaseline(github, 2);
    const result = await runLeg(github, { inputs: { 'fail-on-regression': 'true', 'upload-artifact': 'true' } });
    expect(result).toMatchObject({ exitCode: 1, errors: [expect.stringContaining('1 regression')] });
    expect(JSON.parse(github.artifact(ARTIFACT).files[PROFILE] ?? '').run.baseline.regressions).toBe(1);
  });

  test('fail-on-regression passes what is within the noise', async () => {
    addBaseline(github, 8);
    const result = await runLeg(github, { inputs: { 'fail-on-regression': 'true' } });
    expect(result).toMatchObject({ exitCode: 0, outputs: { regressions: '0' } });
    expect(result.summary).toContain('No regression');
  });

  test('a failed suite keeps its own exit code beside a regression', async () => {
    addBaseline(github, 2);
    const inputs = {
      arch: 'amd64',
      run: 'cp saved docker-test-profile-1.json; exit 3',
      record: 'none',
      'fail-on-regression': 'true',
    };
    const result = await runAction(createWorkspace({ saved: legProfile(9) }), { github, inputs });
    expect(result).toMatchObject({ exitCode: 3, outputs: { regressions: '1' } });
  });

  test('baseline: PATH takes the local profiles of this arch, and asks GitHub nothing', async () => {
    const workspace = createWorkspace({
      'docker-test-profile-1.json': legProfile(9),
      [`old/a/${PROFILE}`]: legProfile(2),
      [`old/b/${PROFILE}`]: legProfile(3),
      [`old/c/${PROFILE}`]: legProfile(50, { arch: 'arm64' }),
    });
    const result = await runAction(workspace, { github, inputs: { arch: 'amd64', baseline: 'old' } });
    expect(result.profile.run.baseline).toMatchObject({ baselines: 2, before_s: 2.5, regressions: 1 });
    expect(github.requestsTo(/^\/repos/)).toEqual([]);
  });

  test("baseline: PATH follows upload-artifact's rules", async () => {
    const home = createWorkspace({ [`a/${PROFILE}`]: legProfile(2), [`b/${PROFILE}`]: legProfile(50) });
    const inputs = { baseline: '# Kept by the cache step\n~/*\n!~/b' };
    expect(await verdict({ inputs, env: { HOME: home.root } })).toMatchObject({ baselines: 1, before_s: 2 });
  });

  test('baseline: none asks nothing and says nothing', async () => {
    addBaseline(github, 2);
    expect((await runLeg(github, { inputs: { baseline: 'none' } })).summary).not.toMatch(/baseline|Against/);
    expect(github.requests).toEqual([]);
  });
});
