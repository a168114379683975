import { describe, expect, test } from 'vitest';
import { BLOB_PATH } from '../../support/github/blob-routes.js';
import { json, NEVER } from '../../support/github/server.js';
import { addBaseline, LONG_AGO } from '../../support/legs.js';
import { expectNoBaseline, github } from '../support/step.js';

describe('there is no baseline, and a note says why, with', () => {
  test('an expired artifact, which is not downloaded', async () => {
    addBaseline(github, 2).expiresAt = LONG_AGO;
    await expectNoBaseline(/expired; raise `retention-days`/);
    expect(github.requestsTo(/\/zip$/)).toEqual([]);
  });

  test('a token without actions: read', async () => {
    addBaseline(github, 2);
    github.permissions.delete('actions: read');
    await expectNoBaseline(/`permissions: actions: read`/);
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
    await expectNoBaseline(cause);
    expect(github.requests).toHaveLength(1);
  });

  test('a rate limit on the downloads, which ends the search', async () => {
    for (let run = 0; run < 10; run++) addBaseline(github, 2);
    github.answer('GET', /\/zip$/, () => json(429, { message: 'Too many requests' }));
    await expectNoBaseline(/rate limit/);
    expect(github.requestsTo(/\/zip$/)).toHaveLength(5);
  });

  test('storage that fails, whose error page is not repeated', async () => {
    addBaseline(github, 2);
    github.answer('GET', BLOB_PATH, () => ({ status: 500, body: '<Error>\n<Code>InternalError</Code>\n</Error>' }));
    await expectNoBaseline(/its download failed \(500\); run/);
  });

  test.for([
    ['an API', /^\/repos/],
    ['a download', BLOB_PATH],
  ] as const)('%s that never answers', async ([, path]) => {
    addBaseline(github, 2);
    const suiteEnd = new Promise<void>((resolve) => {
      github.answer('GET', path, () => {
        resolve();
        return NEVER;
      });
    });
    const env = { DOCKER_TEST_PROFILE_BASELINE_WAIT_S: '0.01' };
    await expectNoBaseline(/did not answer in time/, { env, suiteEnd });
  });

  test('a long history without the artifact, of which ten runs are tried', async () => {
    for (let run = 0; run < 250; run++) github.addRun();
    await expectNoBaseline(/no successful run there has/);
    expect(github.requests).toHaveLength(11);
  });

  test("a long history of forks' runs, of which three pages are read", async () => {
    for (let run = 0; run < 900; run++) github.addRun({ event: 'pull_request' });
    await expectNoBaseline(/no successful run there has/);
    expect(github.requests).toHaveLength(3);
  });

  test.for([
    ['GitHub Enterprise Server', { env: { GITHUB_SERVER_URL: 'https://git.example.com' } }, /set `baseline` to a path/],
    ['an empty token', { inputs: { 'github-token': '' } }, /`github-token` is empty/],
    ['a path that matches nothing', { inputs: { baseline: 'old/*.json' } }, /No profile matches `old/],
  ] as const)('%s, without a request', async ([, options, cause]) => {
    await expectNoBaseline(cause, options);
    expect(github.requests).toEqual([]);
  });
});
