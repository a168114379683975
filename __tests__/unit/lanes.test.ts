import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildLanes, keepWorthDrawing, type Lane } from '../../src/analysis/lanes.js';
import type { Span } from '../../src/model/profile.js';
import { markText } from '../../src/report/page/clock.js';
import { renderTrace } from '../../src/report/trace.js';
import { crossings, spansIn } from '../support/trace.js';
import { call, entry, profile, sleep } from './support/profiles.js';
import { check } from './support/property.js';

const span = (start_s: number, end: number, phase?: Span['phase']): Span => ({
  start_s,
  duration_s: end - start_s,
  phase,
});
const lanesOfTest = (...spans: Span[]) => buildLanes(profile({ tests: [entry('a', { spans })] }));
const ends = (lanes: Lane[]) => lanes.flatMap(({ bars }) => bars.map(({ start, end }) => [start, end]));

describe("a test's bar", () => {
  test('goes on over the pauses between its phases, in whatever order they are listed', () => {
    expect(ends(lanesOfTest(span(1.125, 2, 'call'), span(0, 1, 'setup')))).toEqual([[0, 2]]);
  });

  test.each(['setup', 'call'] as const)('does not cover a wider fixture that ran before its %s', (phase) => {
    expect(ends(lanesOfTest(span(0, 1, 'setup'), span(4, 5, phase)))).toEqual([
      [0, 1],
      [4, 5],
    ]);
  });

  test('is drawn without its slivers, unless it has nothing else', () => {
    expect(ends(keepWorthDrawing(lanesOfTest(span(0, 0.001), span(4, 5))))).toEqual([[4, 5]]);
    expect(ends(keepWorthDrawing(lanesOfTest(span(0, 0.001))))).toEqual([[0, 0.001]]);
  });
});

test("workers that only collected are drawn, in order, and xdist's controller is not", () => {
  const shared = ['gw10', 'worker 1', 'gw2'].map((worker) =>
    entry('collection', { role: 'collection', worker, spans: [span(0, 1)] }),
  );
  expect(keepWorthDrawing(buildLanes(profile({ shared }))).map(({ name }) => name)).toEqual(['gw2', 'gw10']);
});

test.each([
  [0.25, 0.05, '0.25 s'],
  [65, 5, '1:05'],
  [60.5, 0.5, '1:00.5'],
  [7290, 30, '2:01:30'],
  [3599.9996, 0.001, '1:00:00.000'],
])('the mark at %d s, in steps of %d s, reads %s', (seconds, step, text) => {
  expect(markText(seconds, step)).toBe(text);
});

test('however spans overlap, the trace has each to the microsecond, and those of a thread nest or are disjoint', () => {
  const seconds = fc.oneof(fc.nat(6), fc.double({ min: 0, max: 6, noNaN: true }));
  const timed = fc.record({ start_s: seconds, duration_s: seconds });
  const tests = fc.array(fc.record({ own: timed, calls: fc.array(timed), sleeps: fc.array(timed) }), { maxLength: 4 });
  check(
    fc.property(tests, (made) => {
      const entries = made.map(({ own, calls, sleeps }, index) =>
        entry(`test ${index}`, {
          spans: [own],
          calls: calls.map((time) => call('docker ps', 0, time)),
          sleeps: sleeps.map((time) => sleep(0, time)),
        }),
      );
      const spans = spansIn([...renderTrace(buildLanes(profile({ tests: entries })))].join(''));
      const wanted = made.flatMap(({ own, calls, sleeps }) => [own, ...calls, ...sleeps]);
      const durations = wanted.map(({ duration_s }) => duration_s * 1e6).sort((a, b) => a - b);
      const errors = spans
        .map(({ dur }) => dur)
        .sort((a, b) => a - b)
        .map((dur, index) => Math.abs(dur - (durations[index] ?? NaN)));
      expect(errors.filter((error) => error <= 1)).toHaveLength(wanted.length);
      expect(crossings(spans)).toEqual([]);
    }),
  );
});
