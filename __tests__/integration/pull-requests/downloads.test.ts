// A download is untrusted input.
import { readdirSync } from 'node:fs';
import { zipSync } from 'fflate';
import { beforeEach, expect, test } from 'vitest';
import { BLOB_PATH } from '../../support/github/blob-routes.js';
import { type GitHubStandIn, startGitHub } from '../../support/github/index.js';
import { ARTIFACT, legProfile, PROFILE, runCompare, runLeg, verdictWith } from '../../support/legs.js';
import { createWorkspace } from '../../support/workspace.js';
import { elements, parsed, textIn } from '../../unit/support/html.js';
import { addBaseline, expectNoBaseline, MIB } from './support.js';

const MARKUP = '<img src=x> [link](https://example.com) | `\n::error::forged\n# title';

let github: GitHubStandIn;
beforeEach(async () => {
  github = await startGitHub();
});

test('bytes that do not match the digest', async () => {
  addBaseline(github, 2);
  github.answer('GET', BLOB_PATH, () => ({ status: 200, body: zipSync({ [PROFILE]: Buffer.from(legProfile(3)) }) }));
  expectNoBaseline(await runLeg(github), /its download is corrupt/);
});

test.for([
  ['no profile', { 'notes.txt': 'hello' }, /holds no docker-test-profile.json/],
  ['cut-off JSON', { [PROFILE]: legProfile(2).slice(0, -9) }, /cut off/],
  ['a later format', { [PROFILE]: '{"format_version": 2}' }, /newer than this release/],
] as const)('an archive with %s', async ([, files, cause]) => {
  github.addArtifact(ARTIFACT, files, github.addRun());
  expectNoBaseline(await runLeg(github), cause);
});

test('an artifact that is listed as too large is not downloaded', async () => {
  addBaseline(github, 2).content = Buffer.alloc(33 * MIB);
  expectNoBaseline(await runLeg(github), /larger than the limit of 32 MiB/);
  expect(github.requestsTo(/\/zip$/)).toEqual([]);
});

test('a download that is larger than it was listed is given up', async () => {
  addBaseline(github, 2);
  github.answer('GET', BLOB_PATH, () => ({ status: 200, body: Buffer.alloc(33 * MIB) }));
  expectNoBaseline(await runLeg(github), /larger than the limit of 32 MiB/);
});

test('a small archive that unpacks to too much, and claims to hold ten bytes', async () => {
  const zip = Buffer.from(zipSync({ [PROFILE]: new Uint8Array(65 * MIB) }, { level: 1 }));
  zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + 24);
  addBaseline(github, 2).content = zip;
  expectNoBaseline(await runLeg(github), /larger than the limit of 64 MiB/);
});

test.for([
  ['a baseline', runLeg, '1'],
  ['a leg', runCompare, '1001'],
] as const)('no name in the archive of %s becomes a file', async ([, run, runId]) => {
  const outside = createWorkspace();
  const names = ['../stray', `nested/${PROFILE}`, outside.path('stray'), `${'../'.repeat(9)}${outside.path('stray')}`];
  const strays = Object.fromEntries(names.map((name) => [name, legProfile(50)]));
  github.addRun();
  github.addArtifact(ARTIFACT, { ...strays, [PROFILE]: legProfile(2) }, runId);
  const result = await run(github);
  expect(result.summary).toContain('2.0 s');
  expect(result.summary).not.toContain('50.0 s');
  expect([...outside.list(), ...readdirSync(result.runnerTemp)]).toEqual([]);
});

test.for([
  ['a baseline', runLeg, '1'],
  ['a leg', runCompare, '1001'],
] as const)('secrets in %s are masked, and its markup stays text', async ([, run, runId]) => {
  const secret = 'made-up-quince-1234';
  const text = `${MARKUP} ${secret} ${github.token}`;
  const stored = { baseline: { ...verdictWith({ name: text, explanation: text }), against: text } };
  github.addRun();
  github.addArtifact(ARTIFACT, { [PROFILE]: legProfile(2, stored, ['test_a', text]) }, runId);
  const result = await run(github, {
    env: { DEPLOY_TOKEN: secret },
    inputs: { comment: 'true' },
  });

  const published = JSON.stringify([
    result.stdout,
    result.summary,
    github.comments,
    result.hasProfile && result.profile,
  ]);
  for (const hidden of [secret, github.token]) expect(published).not.toContain(hidden);
  expect(result.errors).toEqual([]);
  const page = parsed(result.summary);
  expect(textIn(page)).toContain('<img src=x> [link](https://example.com)');
  expect(elements(page, 'img', 'a', 'h1').map(textIn)).toEqual([]);
});
