import { beforeEach, expect, test } from 'vitest';
import { BLOB_PATH } from '../../support/github/blob-routes.js';
import { type GitHubStandIn, startGitHub } from '../../support/github/index.js';
import { json, NEVER } from '../../support/github/server.js';
import { legProfile, runLeg, verdictWith } from '../../support/legs.js';
import { addBaseline, expectNoBaseline, LONG_AGO } from './support.js';

const STRICT = { inputs: { 'fail-on-regression': 'true' } };

let github: GitHubStandIn;
beforeEach(async () => {
  github = await startGitHub();
});

test('the first run, even if a merged file brings an old verdict', async () => {
  const result = await runLeg(github, STRICT, legProfile(9, { baseline: verdictWith() }));
  expectNoBaseline(result, /run this workflow on pushes to that branch/);
});

test('an expired artifact, which is not downloaded', async () => {
  addBaseline(github, 2).expiresAt = LONG_AGO;
  expectNoBaseline(await runLeg(github, STRICT), /expired; raise `retention-days`/);
  expect(github.requestsTo(/\/zip$/)).toEqual([]);
});

test('a token without actions: read', async () => {
  addBaseline(github, 2);
  github.permissions.delete('actions: read');
  expectNoBaseline(await runLeg(github, STRICT), /`permissions: actions: read`/);
  expect(github.requests).toHaveLength(1);
});

test.for([
  [403, { message: 'API rate limit exceeded for installation' }, /rate limit/],
  [429, { message: 'Too many requests' }, /rate limit/],
  [404, { message: 'Not Found' }, /has to run on that branch once/],
  [500, { message: 'Server Error' }, /the API failed \(500\)/],
  [200, { surprise: true }, /unexpected answer/],
] as const)('an answer of %i, which is not retried', async ([status, body, cause]) => {
  const reply = json(status, body);
  github.answer('GET', /^\/repos/, () => ({ ...reply, headers: { ...reply.headers, 'retry-after': '600' } }));
  expectNoBaseline(await runLeg(github, STRICT), cause);
  expect(github.requests).toHaveLength(1);
});

test('a rate limit on the downloads, which ends the search', async () => {
  for (let run = 0; run < 10; run++) addBaseline(github, 2);
  github.answer('GET', /\/zip$/, () => json(429, { message: 'Too many requests' }));
  expectNoBaseline(await runLeg(github, STRICT), /rate limit/);
  expect(github.requestsTo(/\/zip$/)).toHaveLength(5);
});

test('storage that fails, whose error page is not repeated', async () => {
  addBaseline(github, 2);
  github.answer('GET', BLOB_PATH, () => ({ status: 500, body: '<Error>\n<Code>InternalError</Code>\n</Error>' }));
  expectNoBaseline(await runLeg(github, STRICT), /its download failed \(500\); run/);
});

test.for([
  ['an API', /^\/repos/],
  ['a download', BLOB_PATH],
] as const)('%s that never answers', async ([, path]) => {
  addBaseline(github, 2);
  github.answer('GET', path, () => NEVER);
  const env = { DOCKER_TEST_PROFILE_BASELINE_WAIT_S: undefined };
  expectNoBaseline(await runLeg(github, { ...STRICT, env }), /did not answer in time/);
});

test('a long history without the artifact, of which ten runs are tried', async () => {
  for (let run = 0; run < 250; run++) github.addRun();
  expectNoBaseline(await runLeg(github, STRICT), /no successful run there has/);
  expect(github.requests).toHaveLength(11);
});

test("a long history of forks' runs, of which three pages are read", async () => {
  for (let run = 0; run < 900; run++) github.addRun({ event: 'pull_request' });
  expectNoBaseline(await runLeg(github, STRICT), /no successful run there has/);
  expect(github.requests).toHaveLength(3);
});

test.for([
  ['GitHub Enterprise Server', { env: { GITHUB_SERVER_URL: 'https://git.example.com' } }, /set `baseline` to a path/],
  ['an empty token', { inputs: { 'github-token': '' } }, /`github-token` is empty/],
  ['a path that matches nothing', { inputs: { baseline: 'old/*.json' } }, /No profile matches `old/],
] as const)('%s, without a request', async ([, options, cause]) => {
  expectNoBaseline(await runLeg(github, options), cause);
  expect(github.requests).toEqual([]);
});
