import { beforeAll, describe, expect, test } from 'vitest';
import { largeRun, runOf } from '../../support/made-up-run.js';
import { column, expectText, fixtureText, openPage, reportOf } from '../../support/page.js';
import { lacks } from '../../support/tools.js';
import type { Workspace } from '../../support/workspace.js';

const SLOWEST = 'tests/test_writing.py::test_notes_survive_a_restart';

let report: Workspace;

describe.skipIf(lacks('chromium'))('the table of tests', () => {
  beforeAll(async () => {
    report = await reportOf(fixtureText('parallel-run.json'));
  });

  test('starts with the slowest, and sorts by any column in both directions', async () => {
    const page = await openPage(report);
    const sortBy = (name: string) => page.locator('#tests th').getByRole('button', { name }).click();
    const names = await column(page, 1);
    expect(names[0]).toBe(SLOWEST);

    await sortBy('Test');
    expect(await column(page, 1)).toEqual(names.toSorted());
    await sortBy('Calls');
    expect((await column(page, 6)).slice(0, 3)).toEqual(['13', '7', '6']);
    await sortBy('Calls');
    expect((await column(page, 6)).slice(-3)).toEqual(['6', '7', '13']);
    expect(await page.locator('th[aria-sort=ascending]').allTextContents()).toEqual(['Calls']);
  });

  test('filters by name, result and command', async () => {
    const page = await openPage(report);
    for (const [text, names] of [
      ['TEST_WRITING', [SLOWEST, 'tests/test_writing.py::test_new_note_is_published']],
      ['session fixture', ['image', 'image', 'image']],
      ['docker stop', [SLOWEST]],
      ['no such thing', []],
    ] as const) {
      await page.locator('#filter').fill(text);
      expect(await column(page, 1)).toEqual(names);
    }
    await expectText(page, '#count').toBe('Nothing matches');
  });

  test('opens a row into its calls, which stays open when sorted and leads to the timeline', async () => {
    const page = await openPage(report);
    const opener = page.getByRole('button', { name: SLOWEST });
    await opener.press('Enter');
    await page.locator('#tests th').getByRole('button', { name: 'Test' }).click();
    const commands = await page.locator('.calls code').allTextContents();
    expect(commands.filter((command) => command.startsWith('docker '))).toHaveLength(13);
    expect([commands[0], commands.at(-1)]).toEqual([
      expect.stringMatching(/^docker run/),
      expect.stringMatching(/^docker rm/),
    ]);

    await page.locator('.calls').getByRole('button', { name: 'Show on the timeline' }).click();
    await expectText(page, '#details').toContain(`s ${SLOWEST}`);
    await expectText(page, '#range').toMatch(/^11\.\d s from/);
    await opener.click();
    expect(await page.locator('.calls').count()).toBe(0);
  });

  test('shows more tests, and more calls of a test, when asked', async () => {
    const page = await openPage(await reportOf(runOf(largeRun({ tests: 60, callsEach: 210, workers: 2 }))));
    await expectText(page, '#count').toBe('50 of 60');
    await page.getByRole('button', { name: 'Show more' }).click();
    await expectText(page, '#count').toBe('60 of 60');
    await page.locator('.opener').first().click();
    await page.getByRole('button', { name: 'Show more calls (10 left)' }).click();
    expect(await page.locator('.calls code').count()).toBe(210);
    expect(await page.getByRole('button', { name: 'Show more' }).count()).toBe(0);
  });

  test('is there without JavaScript, with the headline, the findings and the other tables', async () => {
    const page = await openPage(report, { javaScriptEnabled: false, colorScheme: 'dark' });
    const text = await page.locator('main').innerText();
    for (const part of ['Passed in 20.8 s', 'exit on SIGTERM', 'needs JavaScript', 'Time by operation', 'docker stop'])
      expect(text).toContain(part);
    await expectText(page, '#tests tbody tr:first-child').toContain(`${SLOWEST} passed 9.8 s`);
    expect(await page.locator('button:visible, input:visible, canvas:visible').count()).toBe(0);
  });
});
