// Renders the summary, as GitHub would style it, and the page in both themes.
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

const [profile, output] = process.argv.slice(2);
if (!profile || !output) throw new Error('Usage: tsx scripts/screenshots.ts PROFILE OUTPUT_FOLDER');
const report = fs.mkdtempSync(path.join(os.tmpdir(), 'screenshots-'));
execFileSync(process.execPath, ['dist/cli/index.js', 'report', '--output-directory', report, profile]);

const browser = await launchChromium();
for (const colorScheme of ['light', 'dark'] as const) {
  const page = await browser.newPage({ colorScheme, viewport: { width: 1200, height: 900 } });
  await page.goto(pathToFileURL(path.join(report, 'docker-test-profile.html')).href);
  await page.screenshot({ path: path.join(output, `page-${colorScheme}.png`), fullPage: true });
  await page.getByRole('button', { name: 'Show on the timeline' }).first().click();
  await page.locator('#timeline').screenshot({ path: path.join(output, `timeline-${colorScheme}.png`) });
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
