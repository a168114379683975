import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findFiles } from '../../src/action/find-files.js';
import { createWorkspace } from '../support/workspace.js';

const FILES = [
  'app/a.json',
  'app/b.json',
  'app/docker-test-profile.json',
  'app/docker-test-profile.trace.json',
  'app/.hidden/h.json',
  'app/node_modules/n.json',
  'app/out (1)/p.json',
  'app/shard-1/docker-test-profile-1.json',
  'app/shard-1/package.json',
  'app/shard-2/deep/docker-test-profile-2.json',
  'app/workers/w.json',
  'app/workers/log.txt',
  'home/mine.json',
  'beside/c.json',
];
const SHARDS = ['shard-1/docker-test-profile-1.json', 'shard-2/deep/docker-test-profile-2.json'];

/** The project's own path has characters that mean something in a pattern. */
async function find(patterns: readonly string[]): Promise<string[]> {
  const workspace = createWorkspace(Object.fromEntries(FILES.map((name) => [`a [b]*/${name}`, ''])));
  const directory = workspace.path('a [b]*/app');
  fs.symlinkSync('nowhere', path.join(directory, 'broken.json'));
  vi.stubEnv('HOME', workspace.path('a [b]*/home'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const found = await findFiles({ patterns, directory, outputDirectory: directory });
  return found.map((file) => path.relative(directory, file));
}

test.for<[string[], string[]]>([
  [['~/*.json'], ['../home/mine.json']],
  [['~/mine.json'], ['../home/mine.json']],
  [['~/**/*.json', 'a.json', '!~/mine.json'], ['a.json']],
  [['*.json', '!a.json'], ['b.json']],
  [['*.json', '!*.json', 'a.*'], ['a.json']],
  [
    ['!a.json', '*.json'],
    ['a.json', 'b.json'],
  ],
  [['a.json', 'b.json', '! b.json'], ['a.json']],
  [['shard-*'], SHARDS],
  [['shard-*/'], SHARDS],
  [['*.json/'], []],
  [['**/deep'], SHARDS.slice(1)],
  [['shard-*', '!shard-1'], SHARDS.slice(1)],
  [['shard-*', '!shard-1/'], SHARDS.slice(1)],
  [['shard-*', '!**/deep/**'], SHARDS.slice(0, 1)],
  [['workers'], ['workers/w.json']],
  [['out (1)/*.json'], ['out (1)/p.json']],
  [['./[ab].json'], ['a.json', 'b.json']],
])("%j follows upload-artifact's rules", async ([patterns, expected]) => {
  expect(await find(patterns)).toEqual(expected);
});

test.for<[string[], string[]]>([
  [['{a,b}.json'], ['a.json', 'b.json']],
  [['@(a|c).json'], ['a.json']],
  [
    ['*.json', 'shard-*', '!{a.json,shard-1}'],
    ['b.json', ...SHARDS.slice(1)],
  ],
  [['../beside/*.json'], ['../beside/c.json']],
  [['../**/c.json'], ['../beside/c.json']],
  [['../beside/*.json', 'a.json', '!../beside'], ['a.json']],
  [['missing.json', '!a.json'], ['missing.json']],
  [['*/[hn].json'], ['.hidden/h.json']],
  [['**/[hn].json'], ['.hidden/h.json']],
  [['docker-test-*'], []],
  [['docker-test-profile.json'], ['docker-test-profile.json']],
  [['shard-1'], SHARDS.slice(0, 1)],
])('%j works as on the command line', async ([patterns, expected]) => {
  expect(await find(patterns)).toEqual(expected);
});
