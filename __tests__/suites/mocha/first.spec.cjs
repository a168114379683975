/* global describe, it, before, after, beforeEach, afterEach */
const assert = require('node:assert');
const { docker } = require('./helpers.cjs');

describe('hooks', () => {
  before(() => docker('before-all'));
  after(() => docker('after-all'));
  beforeEach('a named hook', () => docker('before-each'));
  afterEach(() => docker('after-each'));

  it('one', () => docker('one'));
});

describe('broken hook', () => {
  beforeEach(() => assert.fail('on purpose'));
  it('never starts', () => {});
});

describe('outcomes', () => {
  let tries = 0;
  it('is flaky', async function () {
    this.retries(1);
    await docker(`try-${++tries}`);
    assert.strictEqual(tries, 2);
  });
  it('fails', () => assert.fail('on purpose'));
  it.skip('is skipped', () => {});
  it('skips itself', function () {
    this.skip();
  });
});
