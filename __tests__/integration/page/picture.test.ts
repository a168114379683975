import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src/analysis/analysis.js';
import { renderMarkdown } from '../../../src/report/markdown.js';
import { picture } from '../../../src/report/sections/picture.js';
import { largeRun, runOf } from '../../support/made-up-run.js';
import { fixtureText, reportOf, watchedTab } from '../../support/page.js';
import { repositoryPath } from '../../support/repository.js';
import { lacks } from '../../support/tools.js';
import { entry, profile } from '../../unit/support/profiles.js';
import { awkwardText, textOf } from '../../unit/support/property.js';

const HOSTILE = [
  '</script><img src=x onerror=alert(1)>',
  'a: b, 2000-01-01, 5d; #35;',
  '%%{init: {"theme": "dark"}}%%',
  'x\n```\nclick a call alert(1)',
  'section',
  '2024-01-01',
  ':::',
  'テスト[हिन्दी]',
];
const KEYWORDS = [
  'gantt',
  'section ',
  'title ',
  'click ',
  'call ',
  'href ',
  'after ',
  'excludes ',
  'accDescr',
  'style',
];
const mermaidText = textOf([...KEYWORDS, ...':;,#%{}"<>\n $', '%%', '---', '```', '2000-01-01', 'a']);

function sourceIn(markdown: string): string {
  return /<details><summary>Timeline[^\n]*\n\n```mermaid\n([^]*?)\n```\n/.exec(markdown)?.[1] ?? '';
}

async function pictureOf(text: string): Promise<string> {
  return sourceIn((await reportOf(text)).read('docker-test-profile.md'));
}

async function mermaidTab(): Promise<Page> {
  const page = await watchedTab(() => false);
  await page.addScriptTag({ path: repositoryPath('node_modules/mermaid/dist/mermaid.min.js') });
  await page.evaluate('mermaid.initialize({ startOnLoad: false })');
  return page;
}

/** The length of each task in seconds, as Mermaid's parser understands it. */
function parsedSeconds(page: Page, source: string): Promise<number[]> {
  return page.evaluate(`mermaid.mermaidAPI.getDiagramFromText(${JSON.stringify(source)})
    .then(({ db }) => db.getTasks().map((task) => (task.endTime - task.startTime) / 1000))`);
}

async function render(page: Page, source: string): Promise<{ tasks: string[]; sections: string[]; marks: string[] }> {
  await page.evaluate(`mermaid.render('picture', ${JSON.stringify(source)})
    .then(({ svg }) => { document.body.innerHTML = svg; })`);
  const texts = async (selector: string) => (await page.locator(selector).allTextContents()).map((text) => text.trim());
  return {
    tasks: await texts('text[class*=taskText]'),
    sections: await texts('.sectionTitle'),
    marks: await texts('.tick text'),
  };
}

describe.skipIf(lacks('chromium'))("the summary's picture", () => {
  test("of a parallel run has each worker's tests and wide fixtures, once each", async () => {
    const { tasks, sections } = await render(await mermaidTab(), await pictureOf(fixtureText('parallel-run.json')));
    expect(sections).toEqual(['gw0', 'gw1', 'gw2']);
    expect(tasks).toHaveLength(8 + 3);
    expect(tasks).toContainEqual(expect.stringMatching(/^9\.\d s · test_notes_survive_a_restart$/));
  });

  test('is drawn for hostile names, with a task for each and no markup', async () => {
    const tests = HOSTILE.map((name, index) => ({
      name,
      worker: name,
      spans: [{ start_s: index / 4, duration_s: 1 }],
    }));
    const page = await mermaidTab();
    const { tasks, marks } = await render(page, await pictureOf(runOf(tests)));
    expect(tasks).toHaveLength(HOSTILE.length);
    expect(tasks).toContain('1.0 s · /script img src x onerror alert 1');
    expect(tasks).toContain('1.0 s · テスト[हिन्दी]');
    expect(new Set(marks).size).toBe(marks.length);
    expect(await page.locator('body :is(img, a, script)').count()).toBe(0);
  });

  test('is parsed into the same spans whatever the tests and workers are called', async () => {
    const page = await mermaidTab();
    const name = fc.oneof(awkwardText, mermaidText);
    const property = fc.asyncProperty(fc.array(name, { minLength: 1, maxLength: 4 }), name, async (names, worker) => {
      const tests = names.map((text, index) =>
        entry(text, { worker, spans: [{ start_s: 5 * index, duration_s: index + 1 }] }),
      );
      const source = sourceIn(renderMarkdown(picture(analyse(profile({ tests })))));
      expect(await parsedSeconds(page, source)).toEqual(names.map((_, index) => index + 1));
    });
    await fc.assert(property, {
      seed: Number(process.env.FUZZ_SEED ?? 1),
      numRuns: Number(process.env.FUZZ_RUNS ?? 200),
    });
  });

  test('stays small, keeps the worker that ended last, and says that there were more', async () => {
    const long = (index: number) => `${index}${'語'.repeat(2000)}`;
    const tests = largeRun({ tests: 400, callsEach: 1, workers: 40, nameOf: long }).map((test) => ({
      ...test,
      worker: `${test.worker}${'語'.repeat(500)}`,
    }));
    const straggler = { name: 'straggler', worker: 'last', spans: [{ start_s: 0, duration_s: 4000 }] };
    const markdown = (await reportOf(runOf([...tests, straggler]))).read('docker-test-profile.md');
    expect(sourceIn(markdown).length).toBeLessThan(5000);
    expect(await parsedSeconds(await mermaidTab(), sourceIn(markdown))).toContain(4000);
    expect(markdown).toContain('These are the 8 of 41 workers that ended last.');
  });
});
