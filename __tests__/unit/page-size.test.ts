import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/analysis/analysis.js';
import type { Entry } from '../../src/model/profile.js';
import { renderPage } from '../../src/report/page/index.js';
import { packPage } from '../../src/report/page/pack.js';
import { select } from '../../src/report/page/selection.js';
import { noise } from '../support/made-up-run.js';
import { call, entry, profile, sleep } from './support/profiles.js';

const ROOMY = { entries: 10, calls: 10, otherItems: 10 };
const analysisOf = (tests: Entry[]) => analyse(profile({ tests }));

describe('what the page leaves out', () => {
  const threeOfEach = analysisOf(
    [2, 3, 1].map((seconds) =>
      entry(`${seconds}`, { calls: [call('docker ps', seconds, { start_s: 0 })], sleeps: [sleep(seconds / 10)] }),
    ),
  );

  test('is nothing while everything just fits', () => {
    const { entries, bars, leftOut } = select(threeOfEach, { entries: 3, calls: 3, otherItems: 3 });
    expect([entries.length, bars.length, leftOut]).toEqual([3, 6, []]);
  });

  test.each([
    [{ entries: 2 }, 'the 1 shortest of 3 tests (none over 2.2 s)', [2, 6]],
    [{ calls: 1 }, 'the 2 shortest of 3 calls (none over 3.0 s)', [3, 4]],
    [{ otherItems: 2 }, 'the 1 shortest of 3 sleeps and spans (none over 200 ms)', [3, 5]],
  ])('with room for %j is %s', (room, sentence, kept) => {
    const { entries, bars, leftOut } = select(threeOfEach, { ...ROOMY, ...room });
    expect(leftOut).toEqual([sentence]);
    expect([entries.length, bars.length]).toEqual(kept);
    expect(entries[0]?.name).toBe('3');
  });

  test('of the text is counted once each, and is never an outcome or the longest command', () => {
    const tests = Array.from({ length: 20 }, (_, index) =>
      entry(`${index}${'n'.repeat(100)}`, {
        outcome: index === 0 ? 'failed' : 'passed',
        spans: [{ start_s: 100 * index, duration_s: 1 + index }],
      }),
    );
    tests.at(-1)?.activities.push(call('docker ps --longest', 9));
    const { data, leftOut } = packPage(analysisOf(tests), 1000);
    const missing = tests.filter(({ name }) => !data.strings.includes(name));
    expect(missing).toEqual(tests.slice(0, missing.length));
    expect(leftOut).toEqual([`${missing.length} names and commands of the shortest items`]);
    expect(data.strings).toEqual(expect.arrayContaining(['failed', 'docker ps --longest']));
  });

  test('of a long command is nothing while there is room, and otherwise only its end', () => {
    const commands = [3, 2, 1].map((seconds) => call(`docker exec ${seconds} ${'x'.repeat(3000)}`, seconds));
    const analysis = analysisOf([entry('a', { calls: commands })]);
    const lengthsWithin = (bytes: number) => {
      const { data, leftOut } = packPage(analysis, bytes);
      return [data.strings.filter((text) => text.startsWith('docker exec')).map(({ length }) => length), leftOut];
    };
    expect(lengthsWithin(10_000)).toEqual([[3014, 3014, 3014], []]);
    expect(lengthsWithin(3000)).toEqual([[3014, 400, 400], ['the end of 2 long names and commands']]);
  });

  test('of a test is its fixtures that took under a millisecond, which is not worth a word', () => {
    const spans = [
      { start_s: 0, duration_s: 0.0005, fixture: 'monkeypatch' },
      { start_s: 0.0005, duration_s: 1, fixture: 'database' },
    ];
    const { data, leftOut } = packPage(analysisOf([entry('a', { spans })]), 1000);
    expect([data.items.map((item) => data.strings[item[4]]), leftOut]).toEqual([['a', 'database'], []]);
  });

  test("of a finding's highlights is named", () => {
    const test = entry('a');
    const finding = {
      title: 'Many stretches',
      stretches: Array.from({ length: 10_001 }, (_, start) => ({ entry: test, start, end: start + 1 })),
    };
    const analysis = analysisOf([test]);
    Object.assign(analysis, { findings: [finding] });
    expect(packPage(analysis, 1000).leftOut).toEqual(["a finding's highlights past the first 10,000"]);
  });

  test('keeps it under 10 MB when the text does not compress, and it says so', () => {
    const calls = Array.from({ length: 30_000 }, (_, index) => call(noise(`${index}`, 300).toString('base64')));
    const assets = { script: '', scriptHash: '', style: '' };
    const page = renderPage(analysisOf([entry('a', { calls })]), assets, undefined).join('');
    expect(Buffer.byteLength(page)).toBeLessThan(10_000_000);
    expect(/this page left out [^.]*/.exec(page)?.[0]).toMatch(/ [\d,]+ names and commands of the shortest items$/);
  });
});
