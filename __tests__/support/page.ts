// Reports made by the bundle, and pages in Chromium that must neither complain nor ask for anything.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from './browser.js';
import { runCli } from './cli.js';
import { repositoryPath } from './repository.js';
import { createWorkspace, type Workspace } from './workspace.js';

export const PAGE = 'docker-test-profile.html';
export const TRACE = 'docker-test-profile.trace.json';
/** For `expect.poll`: the timeline is drawn on the next frame, and a busy machine may be slow to get there. */
export const PATIENTLY = { timeout: 30_000 };

/** Chromium's own remark where WebGL, which speedscope uses, is drawn in software. */
const ABOUT_THE_GPU = /GL Driver Message \(OpenGL, Performance/;

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export function fixtureText(name: string): string {
  return fs.readFileSync(repositoryPath('__tests__/fixtures', name), 'utf8');
}

/** The folder in which `report` has written its files. */
export async function reportOf(profile: string): Promise<Workspace> {
  const workspace = createWorkspace({ 'input.json': profile });
  const result = await runCli(workspace, ['report', 'input.json']);
  expect(result, result.stdout + result.stderr).toMatchObject({ exitCode: 0, hasProfile: true });
  return workspace;
}

/** An offline tab. The test fails if it logs a warning or an error, opens a dialog, or asks for what `mayLoad` refuses. */
export async function watchedTab(
  mayLoad: (url: string) => boolean,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const viewport = { width: 1200, height: 900 };
  const page = await (await (browser ??= launchChromium())).newPage({ viewport, offline: true, ...options });
  const complaints: string[] = [];
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type()) && !ABOUT_THE_GPU.test(message.text()))
      complaints.push(message.text());
  });
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('request', (request) => mayLoad(request.url()) || complaints.push(`asked for ${request.url()}`));
  page.on('dialog', (dialog) => {
    complaints.push(`dialog: ${dialog.message()}`);
    void dialog.dismiss();
  });
  onTestFinished(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });
  return page;
}

export async function openPage(report: Workspace, options: BrowserContextOptions = {}): Promise<Page> {
  const address = pathToFileURL(report.path(PAGE)).href;
  const page = await watchedTab((url) => url === address, options);
  await page.goto(address);
  if (options.javaScriptEnabled !== false) await page.locator('#theme').waitFor();
  return page;
}

export function expectText(page: Page, selector: string) {
  return expect.poll(async () => (await page.locator(selector).innerText()).replace(/\s+/g, ' '), PATIENTLY);
}

/** A column of the table of tests, counted from 1. */
export function column(page: Page, number: number): Promise<string[]> {
  return page.locator(`#tests .entry > td:nth-child(${number})`).allTextContents();
}
