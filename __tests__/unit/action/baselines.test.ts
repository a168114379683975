import { describe, expect, test } from 'vitest';
import { addBaseline, ARTIFACT, legProfile, LONG_AGO, PROFILE } from '../../support/legs.js';
import { createWorkspace } from '../../support/workspace.js';
import { enterStep, expectNoBaseline, github, judgeLeg, type StepOptions } from '../support/step.js';

const FORK = { head_repository: { full_name: 'stranger/shop' } };

async function verdict(given?: StepOptions) {
  return (await judgeLeg(given)).run?.baseline;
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
  const job = (name: string, python: string) => ({
    env: { GITHUB_JOB: name },
    inputs: { 'job-context': JSON.stringify({ python }) },
  });

  test('each find the profile that has their job and matrix values, and no other', async () => {
    const run = github.addRun();
    for (const [suffix, given, seconds] of [
      ['', job('test', '3.12'), 2],
      ['-2', job('test', '3.13'), 3],
      ['-3', job('smoke', '3.12'), 4],
    ] as const) {
      github.addArtifact(ARTIFACT + suffix, { [PROFILE]: legProfile(seconds, enterStep(given).host.label) }, run);
    }
    expect(await verdict(job('test', '3.12'))).toMatchObject({ before_s: 2 });
    expect(await verdict(job('test', '3.13'))).toMatchObject({ before_s: 3 });
    await expectNoBaseline(/another job, step or matrix leg.*`job-context`/, job('smoke', '3.13'));
  });
});

test("baseline: PATH follows upload-artifact's rules", async () => {
  const home = createWorkspace({ [`a/${PROFILE}`]: legProfile(2), [`b/${PROFILE}`]: legProfile(50) });
  const inputs = { baseline: '# Kept by the cache step\n~/*\n!~/b' };
  expect(await verdict({ inputs, env: { HOME: home.root } })).toMatchObject({ baselines: 1, before_s: 2 });
});
