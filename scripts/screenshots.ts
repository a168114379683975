// Renders the summary, as GitHub would style it, and the page in both themes, for a desktop and for a phone.
// Usage: tsx scripts/screenshots.ts PROFILE OUTPUT_FOLDER
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { launchChromium } from '../__tests__/support/browser.js';

const WINDOWS = { '': { width: 1280, height: 900 }, '-phone': { width: 400, height: 800 } };

const [profile, output] = process.argv.slice(2);
if (!profile || !output) throw new Error('Usage: tsx scripts/screenshots.ts PROFILE OUTPUT_FOLDER');
const report = fs.mkdtempSync(path.join(os.tmpdir(), 'screenshots-'));
execFileSync(process.execPath, ['dist/cli/index.js', 'report', '--output-directory', report, profile]);

const browser = await launchChromium();
fs.mkdirSync(output, { recursive: true });
for (const [suffix, viewport] of Object.entries(WINDOWS)) {
  for (const colorScheme of ['light', 'dark'] as const) {
    const file = (name: string): string => path.join(output, `${name}-${colorScheme}${suffix}.png`);
    const page = await browser.newPage({ colorScheme, viewport });
    await page.goto(pathToFileURL(path.join(report, 'docker-test-profile.html')).href);
    await page.locator('#findings button, #zoom-reset').first().click();
    await page.screenshot({ path: file('window') });
    await page.locator('#timeline').screenshot({ path: file('timeline') });
    await page.keyboard.press('Escape');
    await page.locator('.opener').first().click();
    await page.evaluate('scrollTo(0, 0)');
    await page.screenshot({ path: file('page'), fullPage: true });
    await page.close();
  }
}

const markdown = fs.readFileSync(path.join(report, 'docker-test-profile.md'), 'utf8');
const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const summary = await browser.newPage({ viewport: { width: 960, height: 900 } });
await summary.setContent(
  `<!doctype html><body class="markdown-body" style="padding: 8px 24px; font-size: 14px">${html}</body>`,
);
await summary.addStyleTag({
  path: createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css'),
});
// Down to the end of the time by operation.
const height = (await summary.getByRole('heading', { name: 'Slowest tests' }).boundingBox())?.y ?? 900;
const clip = { x: 0, y: 0, width: 960, height: height - 8 };
await summary.screenshot({ path: path.join(output, 'summary.png'), fullPage: true, clip });
await browser.close();
fs.rmSync(report, { recursive: true });
