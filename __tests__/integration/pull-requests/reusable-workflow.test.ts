// The calls of a reusable workflow have the same job, step and matrix values.
import { beforeEach, describe, expect, test } from 'vitest';
import { type GitHubStandIn, startGitHub } from '../../support/github/index.js';
import { addBaseline, ARTIFACT, legProfile, PROFILE, rowOf, runCompare, runLeg } from '../../support/legs.js';
import { addLeg, expectNoBaseline } from './support.js';

const REMEDY = /`artifact-name`, or `job-context: \$\{\{ toJSON\(inputs\) \}\}`/;

let github: GitHubStandIn;
beforeEach(async () => {
  github = await startGitHub();
});

/** A run on main. Each leg is its seconds and its attempt, and all but the first find their name taken. */
function addRunWith(...legs: [seconds: number, attempt: number][]): void {
  const run = github.addRun();
  for (const [index, [seconds, attempt]] of legs.entries()) {
    const name = index === 0 ? ARTIFACT : `${ARTIFACT}-${index + 1}`;
    github.addArtifact(name, { [PROFILE]: legProfile(seconds, { attempt }) }, run).createdAt = new Date(index * 1000);
  }
}

describe('a baseline', () => {
  test('is not taken where two legs could be ours, nor from an older run that lacks one of them', async () => {
    addBaseline(github, 2);
    addRunWith([9, 1], [2, 1]);
    expectNoBaseline(await runLeg(github, { inputs: { 'fail-on-regression': 'true' } }), REMEDY);
  });

  test('is not taken where one of the two was run again', async () => {
    addRunWith([9, 1], [2, 1], [2, 2]);
    expectNoBaseline(await runLeg(github), REMEDY);
  });

  test('is taken from the runs since the legs were told apart', async () => {
    addRunWith([9, 1], [2, 1]);
    addBaseline(github, 8);
    expect((await runLeg(github)).profile.run.baseline).toMatchObject({ baselines: 1, before_s: 8 });
  });

  test('is taken where one leg was run again under a numbered name', async () => {
    addRunWith([50, 1], [8, 2]);
    expect((await runLeg(github)).profile.run.baseline).toMatchObject({ baselines: 1, before_s: 8 });
  });
});

describe('the compare job', () => {
  beforeEach(() => {
    addLeg(github, 'amd64', 4, { attempt: 1 });
    addLeg(github, 'amd64', 2, { attempt: 1 }, 'amd64-2');
    addLeg(github, 'amd64', 3, { attempt: 2 }, 'amd64-3');
  });

  test('keeps the other legs when one was run again, and says how to tell them apart', async () => {
    const { summary, warnings } = await runCompare(github);
    expect(rowOf(summary, 'Elapsed')).toEqual(['4.0 s', '2.0 s', '3.0 s']);
    expect(rowOf(summary, 'Totals')?.at(-1)).toContain('attempt 2');
    expect(warnings).toEqual([expect.stringMatching(REMEDY)]);
  });

  test('shows only the new attempt when all were run again', async () => {
    addLeg(github, 'amd64', 5, { attempt: 2 }, 'amd64-4');
    const { summary, warnings } = await runCompare(github);
    expect([rowOf(summary, 'Elapsed'), warnings]).toEqual([['3.0 s', '5.0 s'], []]);
  });
});
