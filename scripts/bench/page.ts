// How large the page of a large run is, and how soon it can be used.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../../__tests__/support/browser.js';
import { largeRun, noise, runOf, type Shape } from '../../__tests__/support/made-up-run.js';
import { type Measurement, median, millisecondsOf } from './measurement.js';
import { CLI, inScratchFolder, output } from './scratch.js';

const TARGET_BYTES = 10_000_000;
const TARGET_MS = 2000;
const OPENINGS = 5;

/** Chinese characters at random: three bytes each, and they hardly compress. */
function ideographs(seed: string, count: number): string {
  const bytes = noise(seed, 2 * count);
  return String.fromCharCode(
    ...Array.from({ length: count }, (_, at) => 0x4e00 + (bytes.readUInt16LE(2 * at) % 20_000)),
  );
}

const USUAL: Shape = { tests: 2000, callsEach: 50, workers: 8 };
const WORST: Shape = {
  tests: 40_000,
  callsEach: 3,
  workers: 64,
  nameOf: (test) => `tests/test_${test % 97}.py::test[${ideographs(`name ${test}`, 400)}]`,
  commandOf: (test, call) => `docker exec shop echo ${ideographs(`command ${test} ${call}`, 60)}`,
};

function writePage(folder: string, shape: Shape): string {
  fs.writeFileSync(path.join(folder, 'run.json'), runOf(largeRun(shape)));
  output([process.execPath, CLI, 'report', 'run.json'], { cwd: folder });
  return path.join(folder, 'docker-test-profile.html');
}

function sizeOf(page: string, what: string, mayLeaveOut: boolean): Measurement {
  const content = fs.readFileSync(page);
  const isWhole = !content.includes('id="left-out"');
  return {
    what: `The page of ${what}: size`,
    result: `${(content.length / 1e6).toFixed(1)} MB, ${isWhole ? 'with nothing left out' : 'and it says what it left out'}`,
    target: `under ${TARGET_BYTES / 1e6} MB`,
    met: content.length < TARGET_BYTES && (isWhole || mayLeaveOut),
  };
}

/** From the navigation until the table is there and the timeline has been drawn again for a key. */
async function millisecondsUntilUsable(browser: Browser, file: string): Promise<number> {
  const page = await browser.newPage();
  const milliseconds = await millisecondsOf(async () => {
    await page.goto(pathToFileURL(file).href);
    await page.locator('#tests .count').waitFor();
    const whole = await page.locator('#range').innerText();
    await page.locator('#canvas').press('+');
    await page.locator('#range', { hasNotText: whole }).waitFor();
  });
  await page.close();
  return milliseconds;
}

async function timeOf(page: string, what: string): Promise<Measurement> {
  const browser = await launchChromium();
  const times = [];
  try {
    while (times.length < OPENINGS) times.push(await millisecondsUntilUsable(browser, page));
  } finally {
    await browser.close();
  }
  return {
    what: `The page of ${what}: time until usable`,
    result: `${(median(times) / 1000).toFixed(2)} s (median of ${OPENINGS} openings in Chromium)`,
    target: `at most ${TARGET_MS / 1000} s`,
    met: median(times) <= TARGET_MS,
  };
}

export function measurePage(): Promise<Measurement[]> {
  return inScratchFolder(async (folder) => {
    const usual = '100,000 distinct calls';
    const page = writePage(folder, USUAL);
    return [
      sizeOf(page, usual, false),
      await timeOf(page, usual),
      sizeOf(writePage(folder, WORST), '40,000 tests with long Chinese names and 120,000 calls', true),
    ];
  });
}
