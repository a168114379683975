import { test } from '@playwright/test';

test('sleeps', async ({ page }) => {
  await new Promise((resolve) => setTimeout(resolve, 30));
  await page.waitForTimeout(31);
});

test('fails', () => {
  throw new Error('on purpose');
});
