// A download is untrusted input.
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { BLOB_PATH } from '../../support/github/blob-routes.js';
import { addBaseline, ARTIFACT, legProfile, MIB, PROFILE } from '../../support/legs.js';
import { expectNoBaseline, github } from '../support/step.js';

describe('a download that gives no baseline', () => {
  test('bytes that do not match the digest', async () => {
    addBaseline(github, 2);
    github.answer('GET', BLOB_PATH, () => ({ status: 200, body: zipSync({ [PROFILE]: Buffer.from(legProfile(3)) }) }));
    await expectNoBaseline(/its download is corrupt/);
  });

  test.for([
    ['no profile', { 'notes.txt': 'hello' }, /holds no docker-test-profile.json/],
    ['cut-off JSON', { [PROFILE]: legProfile(2).slice(0, -9) }, /cut off/],
    ['a later format', { [PROFILE]: '{"format_version": 2}' }, /newer than this release/],
  ] as const)('an archive with %s', async ([, files, cause]) => {
    github.addArtifact(ARTIFACT, files, github.addRun());
    await expectNoBaseline(cause);
  });

  test('an artifact that is listed as too large is not downloaded', async () => {
    addBaseline(github, 2).content = Buffer.alloc(33 * MIB);
    await expectNoBaseline(/larger than the limit of 32 MiB/);
    expect(github.requestsTo(/\/zip$/)).toEqual([]);
  });

  test('a download that is larger than it was listed is given up', async () => {
    addBaseline(github, 2);
    github.answer('GET', BLOB_PATH, () => ({ status: 200, body: Buffer.alloc(33 * MIB) }));
    await expectNoBaseline(/larger than the limit of 32 MiB/);
  });

  test.for([
    ['says so', 65 * MIB, /larger than the limit of 64 MiB/],
    ['claims to hold ten bytes', 10, /its archive is corrupt/],
  ] as const)('a small archive that unpacks to too much, and %s', async ([, claimed, cause]) => {
    const zip = Buffer.from(zipSync({ [PROFILE]: new Uint8Array(65 * MIB) }, { level: 1 }));
    zip.writeUInt32LE(claimed, zip.lastIndexOf('PK\x01\x02') + 24);
    addBaseline(github, 2).content = zip;
    await expectNoBaseline(cause);
  });
});
