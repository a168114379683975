const { test: base, expect } = require('@playwright/test');
const { docker } = require('./helpers.cjs');

const around = (name) => async (use) => {
  await docker(`${name}-up`);
  await use();
  await docker(`${name}-down`);
};

/* eslint-disable no-empty-pattern */
const test = base.extend({
  database: [({}, use) => around('database')(use), { scope: 'worker' }],
  table: ({}, use) => around('table')(use),
});

test.describe('hooks', () => {
  test.beforeAll(() => docker('before-all'));
  test.afterAll(() => docker('after-all'));
  test.beforeEach(() => docker('before-each'));
  test.afterEach(() => docker('after-each'));

  test('one', ({ database, table }) => docker('one', database, table));
});

test.skip('is skipped', () => {});

test('is expected to fail', () => {
  test.fail();
  expect(1).toBe(2);
});

test.describe(() => {
  test.describe.configure({ retries: 1 });
  test('is flaky', async () => {
    await docker(`try-${test.info().retry + 1}`);
    expect(test.info().retry).toBe(1);
  });
});
