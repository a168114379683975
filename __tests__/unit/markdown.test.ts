import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/analysis/analysis.js';
import { type Block, escapeControls, type Inline, paragraph, plainText, table } from '../../src/report/document.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { fullSummary } from '../../src/report/summary.js';
import { arbitraryProfile } from './support/arbitrary-profile.js';
import { elements, parsed, tagsIn, textIn } from './support/html.js';
import { call, entry, profile } from './support/profiles.js';
import { awkwardText, check } from './support/property.js';

const WORD_JOINER = '\u2060';
const bytesOf = (text: string): number => Buffer.byteLength(text);
const asSeen = (text: string): string => text.replaceAll(WORD_JOINER, '').trim();

describe("a user's text stays text", () => {
  const inline = fc.oneof(awkwardText, fc.record({ code: awkwardText }));
  const line = fc.array(inline, { maxLength: 3 }).map((parts): Inline[] => parts);
  const expected = (parts: Inline[]): string => asSeen(parts.map((part) => escapeControls(plainText(part))).join(''));

  test('in a table', () => {
    check(
      fc.property(line, (parts) => {
        const rows = [[parts, 'end']];
        const page = parsed(renderMarkdown([{ kind: 'table', columns: [{ title: 'A' }, { title: 'B' }], rows }]));
        expect(elements(page, 'td').map((cell) => asSeen(textIn(cell)))).toEqual([expected(parts), 'end']);
        expect(
          elements(page, 'td')
            .flatMap(tagsIn)
            .filter((tag) => tag !== 'code'),
        ).toEqual([]);
      }),
      500,
    );
  });

  test.each<[string, (text: Inline[]) => Block, string[]]>([
    ['paragraph', (text) => paragraph(...text), ['p']],
    ['heading', (text) => ({ kind: 'heading', text }), ['h3']],
    ['list', (text) => ({ kind: 'list', items: [[text]] }), ['ul', 'li']],
  ])('in a %s', (_, blockOf, tags) => {
    check(
      fc.property(
        line.filter((parts) => expected(parts) !== ''),
        (parts) => {
          const page = parsed(renderMarkdown([blockOf(parts)]));
          expect(asSeen(textIn(page))).toBe(expected(parts));
          expect(tagsIn(page).filter((tag) => tag !== 'code')).toEqual(tags);
        },
      ),
      300,
    );
  });

  test('in bold, and as a link', () => {
    check(
      fc.property(awkwardText.filter(Boolean), (text) => {
        const block = paragraph({ strong: text }, ' Look!', { place: { path: text } });
        const page = parsed(renderMarkdown([block], { link: () => 'https://example.com/a (b)|\u3000' }));
        expect(tagsIn(page)).toEqual(['p', 'strong', 'a', 'code']);
        expect(asSeen(textIn(page))).toBe(expected([text, ' Look!', text]));
        expect(elements(page, 'a')[0]?.attrs[0]?.value).toBe('https://example.com/a%20%28b%29%7C%E3%80%80');
      }),
    );
  });

  test('and names nobody and no pull request', () => {
    expect(textIn(parsed(renderMarkdown([paragraph('@octocat #12')])))).not.toMatch(/@\w|#\d/);
  });

  test('in whichever field of a profile it is', () => {
    const tablesOf = (blocks: Block[]): number[][] =>
      blocks.flatMap((block) => {
        if (block.kind === 'details') return tablesOf(block.blocks);
        return block.kind === 'table' ? [[block.columns, ...block.rows].map((row) => row.length)] : [];
      });
    check(
      fc.property(arbitraryProfile(awkwardText), (facts) => {
        const blocks = fullSummary(analyse(facts));
        const page = parsed(renderMarkdown(blocks));
        const rowsOf = elements(page, 'table').map((found) => elements(found, 'tr'));
        expect(rowsOf.map((rows) => rows.map((row) => elements(row, 'th', 'td').length))).toEqual(tablesOf(blocks));
        expect(elements(page, 'a', 'b', 'img', 'em', 'del', 'hr', 'input', 'h1').map(textIn)).toEqual([]);
      }),
      40,
    );
  });
});

describe('a byte budget', () => {
  const names = Array.from({ length: 6 }, (_, index) => `試験 ${index}`);
  const blocks: Block[] = [
    paragraph('Passed.'),
    { kind: 'heading', text: 'Tests' },
    ...table(names, [{ title: 'Test', cell: (name) => ({ code: name.repeat(9) }) }]),
    { kind: 'details', title: 'More', blocks: [paragraph('Detail. '.repeat(20))] },
  ];
  const whole = renderMarkdown(blocks);

  test('that is just enough cuts nothing', () => {
    expect(renderMarkdown(blocks, { maxBytes: bytesOf(whole) })).toBe(whole);
  });

  test('is kept by dropping whole rows and sections from the end, which is said', () => {
    const rowCounts = new Set<number>();
    for (let maxBytes = 0; maxBytes < bytesOf(whole); maxBytes += 7) {
      const text = renderMarkdown(blocks, { maxBytes });
      expect(bytesOf(text)).toBeLessThanOrEqual(maxBytes);
      expect(text).toMatch(/^$|left out to fit/);
      const cells = elements(parsed(text), 'td').map(textIn);
      expect(cells).toEqual(names.slice(0, cells.length).map((name) => name.repeat(9)));
      expect(text.includes('### Tests')).toBe(cells.length > 0);
      rowCounts.add(cells.length);
    }
    expect([...rowCounts]).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  test('is not needed for 60,000 long names', () => {
    const tests = Array.from({ length: 60_000 }, (_, index) =>
      entry(`${index}.py::${'試'.repeat(500)}`, { calls: [call('docker ps')] }),
    );
    expect(bytesOf(renderMarkdown(fullSummary(analyse(profile({ tests })))))).toBeLessThan(100_000);
  });
});
