import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { analyse } from '../../src/analysis/analysis.js';
import { merge } from '../../src/model/merge.js';
import { type Block, paragraph } from '../../src/report/document.js';
import { fullSummary } from '../../src/report/summary.js';
import { renderTerminal, wrap } from '../../src/report/terminal.js';
import { arbitraryProfile } from './support/arbitrary-profile.js';
import { read, sampleFiles } from './support/profiles.js';
import { awkwardText, check } from './support/property.js';

const NARROWEST = 20;
const SAMPLE = fullSummary(analyse(merge(sampleFiles('with-sleeps').map((file) => read(file)))));

function expectHarmlessAndFitting(blocks: Block[], width: number): void {
  const lines = renderTerminal(blocks, { width }).split('\n');
  expect(lines.filter((line) => stringWidth(line) > width)).toEqual([]);
  expect(lines.filter((line) => /^\s*::|##\[|[\p{Cc}\u202e\u2028]/u.test(line))).toEqual([]);
}

test('the sample report fits every width', () => {
  for (let width = NARROWEST; width <= 160; width++) expectHarmlessAndFitting(SAMPLE, width);
});

test('any text fits, and makes no workflow command or escape sequence', () => {
  const longText = fc.tuple(awkwardText, fc.integer({ min: 1, max: 6 })).map(([text, times]) => text.repeat(times));
  check(
    fc.property(longText, fc.integer({ min: NARROWEST, max: 50 }), (text, width) => {
      const columns = [{ title: 'A' }, { title: 'B', numeric: true }, { title: 'C' }];
      const blocks: Block[] = [
        paragraph(text, { code: text }),
        { kind: 'title', text },
        { kind: 'warning', text },
        { kind: 'list', ordered: true, items: [[text, text]] },
        { kind: 'table', columns, rows: [[text, '1 s', text]] },
      ];
      expectHarmlessAndFitting(blocks, width);
    }),
  );
});

test('so do combining marks with no letter before them', () => {
  expectHarmlessAndFitting([{ kind: 'list', items: [['\u0301🏽'.padEnd(40, 'x')]] }], NARROWEST);
});

test('so does the report of any profile', () => {
  check(
    fc.property(arbitraryProfile(awkwardText), fc.integer({ min: NARROWEST, max: 120 }), (facts, width) =>
      expectHarmlessAndFitting(fullSummary(analyse(facts)), width),
    ),
    30,
  );
});

test('a narrow table loses optional columns, then the middle of names, and keeps its numbers', () => {
  const columns = [{ title: 'Test' }, { title: 'Time', numeric: true }, { title: 'Outcome', optional: true }];
  const rows = [['tests/test_shop.py::test_checkout', '4 min 05 s', 'failed']];
  expect(renderTerminal([{ kind: 'table', columns, rows }], { width: 32 })).toBe(
    'Test                        Time\ntests/t…est_checkout  4 min 05 s\n',
  );
});

test('lines break at spaces, and inside a word only between characters', () => {
  expect(wrap('one two three', 7)).toEqual(['one two', 'three']);
  expect(wrap('❤️❤️👩‍👩‍👧', 4)).toEqual(['❤️❤️', '👩‍👩‍👧']);
});

test('colour changes no layout', () => {
  const coloured = renderTerminal(SAMPLE, { width: 60, style: (_, text) => `\x1b[1m${text}\x1b[0m` });
  expect(coloured).toContain('\x1b[1m');
  expect(stripVTControlCharacters(coloured)).toBe(renderTerminal(SAMPLE, { width: 60 }));
});
