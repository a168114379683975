import { expect, test, vi } from 'vitest';

function thirdTry() {
  let tries = 0;
  return () => ++tries === 3;
}

test('waitFor', async () => {
  const isReady = thirdTry();
  await vi.waitFor(async () => expect(isReady()).toBe(true), { interval: 100, timeout: 9000 });
});

test('waitUntil', () => vi.waitUntil(thirdTry(), { interval: 100, timeout: 9000 }));

test('poll', async () => {
  await expect.poll(thirdTry(), { interval: 100, timeout: 9000 }).toBe(true);
});
