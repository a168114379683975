import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { largeRun, runOf } from '../../support/made-up-run.js';
import { expectText, fixtureText, openPage, PATIENTLY, reportOf } from '../../support/page.js';
import { lacks } from '../../support/tools.js';
import type { Workspace } from '../../support/workspace.js';

const WHOLE_RUN = '20.8 s from 0 s';
/** On the canvas of a window 1200 pixels wide: 16.5 s into the run, in the third row of the second worker. */
const ON_THE_STOP = { x: 920, y: 185 };

let report: Workspace;

function drawing(page: Page): Promise<string> {
  return page.evaluate("document.getElementById('canvas').toDataURL()");
}

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.locator('#canvas').press(key);
}

describe.skipIf(lacks('chromium'))('the timeline of a parallel run', () => {
  beforeAll(async () => {
    report = await reportOf(fixtureText('parallel-run.json'));
  });

  test('has a lane for each worker and one for containers, under the headline and the findings', async () => {
    const page = await openPage(report);
    await expectText(page, '#headline').toMatch(/Passed in 20\.8 s, .* 8 tests .* 3 workers/);
    expect(await page.locator('#findings > li').count()).toBe(4);
    const data = JSON.parse((await page.locator('#data').textContent()) ?? '') as { lanes: object[] };
    expect(data.lanes).toMatchObject(['gw0', 'gw1', 'gw2', 'containers'].map((name) => ({ name })));
    await expectText(page, '#legend').toMatch(
      /Test Fixture.* run.* exec stop.* build.* Sleep Waiting for a start Waiting for a stop Container/,
    );
    expect(await page.locator('#left-out, #needs-script').count()).toBe(0);
  });

  test('describes the span under the pointer, keeps a clicked one, and fills the view on a double click', async () => {
    const page = await openPage(report);
    const canvas = page.locator('#canvas');
    await canvas.hover({ position: ON_THE_STOP });
    await expectText(page, '#details').toMatch(
      /^5\.3 s docker stop -t 5 \w{12} .*survive_a_restart.*test_writing\.py:16/,
    );
    await page.locator('h1').hover();
    await expectText(page, '#details').toContain('Point at a span');

    await canvas.dblclick({ position: ON_THE_STOP });
    await page.locator('h1').hover();
    await expectText(page, '#details').toContain('docker stop');
    await expectText(page, '#range').toMatch(/^6\.1 s from/);
  });

  test('is walked by keyboard alone', async () => {
    const page = await openPage(report);
    await page.locator('#zoom-reset').press('Tab');
    const after = async (key: string, details: RegExp) => {
      await page.keyboard.press(key);
      await expectText(page, '#details').toMatch(details);
    };
    await after('ArrowRight', /^3\.1 s \S+test_reports_its_version test · .*passed/);
    await after('ArrowRight', /^3\.1 s \S+test_runs_unprivileged /);
    await after('ArrowDown', /^\S+ s service fixture .*test_runs_unprivileged/);
    await after('ArrowDown', /(docker|sleep) .*service setup/);
    await after('ArrowUp', /s service fixture/);
    await after('ArrowUp', /^3\.1 s \S+test_runs_unprivileged /);
    await after('ArrowLeft', /test_reports_its_version/);
    await page.keyboard.press('Enter');
    await expectText(page, '#range').toMatch(/^3\.6 s from/);
    await after('Escape', /Point at a span/);
  });

  test('zooms by button, key and wheel, and no further out than the run', async () => {
    const page = await openPage(report);
    const whole = await drawing(page);
    await page.getByRole('button', { name: 'Zoom in' }).click();
    await expectText(page, '#range').toBe('10.4 s from 5.2 s');
    expect(await drawing(page)).not.toBe(whole);
    await press(page, '+');
    await expectText(page, '#range').toBe('5.2 s from 7.8 s');
    await press(page, '-', '-', '-');
    await expectText(page, '#range').toBe(WHOLE_RUN);

    await page.locator('#canvas').hover({ position: ON_THE_STOP });
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -400);
    await page.keyboard.up('Control');
    await expectText(page, '#range').toMatch(/^2\.8 s from 14\.\d s/);
    await page.getByRole('button', { name: 'Show all' }).click();
    await expectText(page, '#range').toBe(WHOLE_RUN);
  });

  test('pans by key and by dragging, and stops at the ends', async () => {
    const page = await openPage(report);
    await press(page, '+', 'Shift+ArrowRight');
    await expectText(page, '#range').toBe('10.4 s from 7.8 s');
    await press(page, 'Shift+ArrowRight', 'Shift+ArrowRight');
    await expectText(page, '#range').toBe('10.4 s from 10.4 s');

    const canvas = page.locator('#canvas');
    await canvas.dragTo(canvas, { sourcePosition: { x: 300, y: 60 }, targetPosition: { x: 825, y: 60 } });
    await expectText(page, '#range').toBe('10.4 s from 5.2 s');
  });

  test('highlights what is searched for, and Enter goes to it', async () => {
    const page = await openPage(report);
    const plain = await drawing(page);
    const search = page.getByRole('searchbox', { name: 'Search the timeline' });
    for (const [text, found] of [
      ['no such thing', '0 spans'],
      ['test_reports_its_version', '2 spans'],
      ['DOCKER BUILD', '3 spans'],
    ] as const) {
      await search.fill(text);
      await expectText(page, '#matches').toBe(`${found} highlighted`);
    }
    await expect.poll(() => drawing(page), PATIENTLY).not.toBe(plain);
    await search.press('Enter');
    await expectText(page, '#details').toContain('docker build');
    await search.fill('');
    await expectText(page, '#matches').toBe('');
  });

  test.each([
    ['Share one', /^\d\d spans/, /service|docker run/],
    ['exit on SIGTERM', /^2 spans /, /docker stop/],
    ['Spread', /spans? /, /docker stop|survive_a_restart/],
    ['fixed sleep', /^1 span /, /^3\.0 s sleep/],
  ])('highlights the spans of the finding "%s", until it is chosen again', async (title, count, details) => {
    const page = await openPage(report);
    const show = page.locator('#findings > li', { hasText: title }).getByRole('button');
    await show.click();
    await expectText(page, '#matches').toMatch(count);
    await expectText(page, '#details').toMatch(details);
    expect(await page.getByRole('button', { pressed: true }).count()).toBe(1);
    await show.click();
    await expectText(page, '#matches').toBe('');
  });

  test.each([
    ['light', 'Dark theme', 'rgb(255, 255, 255)', 'rgb(13, 17, 23)'],
    ['dark', 'Light theme', 'rgb(13, 17, 23)', 'rgb(255, 255, 255)'],
  ] as const)('starts %s with the system, and the button changes it', async (colorScheme, name, first, second) => {
    const page = await openPage(report, { colorScheme });
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    const before = await drawing(page);
    expect(await background()).toBe(first);
    await page.getByRole('button', { name }).click();
    expect(await background()).toBe(second);
    await expect.poll(() => drawing(page), PATIENTLY).not.toBe(before);
  });

  test('does not make a narrow window scroll sideways', async () => {
    const page = await openPage(report, { viewport: { width: 375, height: 700 } });
    await page.locator('.opener').first().click();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  });

  test('points at the right span after many lanes have scrolled', async () => {
    const tests = largeRun({ tests: 40, callsEach: 1, workers: 40, nameOf: (index) => `test_${index}_of_40` });
    const page = await openPage(await reportOf(runOf(tests)));
    await page.locator('#search').fill('test_39_');
    await page.locator('#search').press('Enter');
    await press(page, 'Escape');
    const { height = 0 } = (await page.locator('#canvas').boundingBox()) ?? {};
    expect(height).toBeLessThan(900);
    await page.locator('#details').scrollIntoViewIfNeeded();
    await page.locator('#canvas').hover({ position: { x: 800, y: height - 42 } });
    await expectText(page, '#details').toMatch(/^\S+ s test_39_of_40 /);
  });
});
