const assert = require('node:assert');
const { execFileSync, execSync, spawnSync } = require('node:child_process');
const { setTimeout: delay } = require('node:timers/promises');
const { docker, listing, pause } = require('./helpers.cjs');
const { describe, it, beforeAll, afterAll, beforeEach, afterEach, clock } = require('./runner.cjs');

describe('hooks', () => {
  beforeAll(() => docker('before-all'));
  afterAll(() => docker('after-all'));
  beforeEach(() => docker('before-each'));
  afterEach(() => docker('after-each'));

  it('one', () => docker('one'));
  it('two', () => docker('two'));
});

it('calls', async () => {
  await docker('through-helper');
  execSync(`docker ${listing('through-shell').join(' ')}`);
  execFileSync(process.env.REAL_DOCKER, listing('by-path'));
  assert.strictEqual(spawnSync('docker', ['no-such-command']).status, 1);
});

it('sleeps', async () => {
  await delay(30);
  await new Promise((resolve) => setTimeout(resolve, 31));
  await new Promise((done) => setTimeout(() => done(), 32));
  await pause(33);
  execSync('sleep 0.034');
  const late = null;
  await new Promise((resolve, reject) => setTimeout(() => (late === null ? resolve() : reject(late)), 35));
});

it('guards', async () => {
  await Promise.race([docker('raced'), delay(20_000, undefined, { ref: false })]);
  await Promise.race([new Promise(() => {}), new Promise((resolve) => setTimeout(resolve, 5))]);
  await new Promise((_, reject) => setTimeout(reject, 5, new Error('late'))).catch(() => {});
  await new Promise((_, reject) => setTimeout(() => reject(new Error('late')), 5)).catch(() => {});
  await new Promise((resolve) => {
    clearTimeout(setTimeout(resolve, 20_000));
    resolve();
  });
  await delay(20_000, undefined, { signal: AbortSignal.timeout(5) }).catch(() => {});
});

it('fake timers', async () => {
  clock.fake();
  const slept = new Promise((resolve) => setTimeout(resolve, 60_000));
  clock.advance(60_000);
  await slept;
  execFileSync('docker', listing('frozen'));
  clock.restore();
});

it('keeps NODE_OPTIONS', () => {
  assert.strictEqual(require('node:http').maxHeaderSize, 23456);
});

it('fails', async () => {
  await docker('failing');
  assert.fail('on purpose');
});

it.skip('is skipped', () => docker('skipped'));
