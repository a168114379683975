import { beforeEach, test } from 'vitest';
import { type GitHubStandIn, startGitHub } from '../../support/github/index.js';
import { NEVER } from '../../support/github/server.js';
import { legProfile, runLeg, verdictWith } from '../../support/legs.js';
import { expectNoBaseline } from './support.js';

const STRICT = { inputs: { 'fail-on-regression': 'true' } };

let github: GitHubStandIn;
beforeEach(async () => {
  github = await startGitHub();
});

test('the first run, even if a merged file brings an old verdict', async () => {
  const result = await runLeg(github, STRICT, legProfile(9, { baseline: verdictWith() }));
  expectNoBaseline(result, /run this workflow on pushes to that branch/);
});

test('an API that never answers, within the usual wait', async () => {
  github.answer('GET', /^\/repos/, () => NEVER);
  const env = { DOCKER_TEST_PROFILE_BASELINE_WAIT_S: undefined };
  expectNoBaseline(await runLeg(github, { ...STRICT, env }), /did not answer in time/);
});
