import { describe, expect, it } from 'vitest';
import { goProfile, isGoTestOutput, readGoEvents } from '../../src/import/go-test.js';
import { Redactor } from '../../src/model/redaction.js';

type Event = [second: number, action: string, test?: string, inPackage?: string];

function output(...events: Event[]): string {
  return events
    .map(([second, Action, Test, Package = 'p']) =>
      JSON.stringify({ Time: new Date(second * 1000).toISOString(), Action, Package, Test }),
    )
    .join('\n');
}

function testsOf(...events: Event[]) {
  return goProfile(readGoEvents(output(...events)), new Redactor([])).tests.map(({ name, outcome, spans = [] }) => [
    name,
    outcome,
    spans.reduce((sum, span) => sum + span.duration_s, 0),
  ]);
}

describe('go test -json', () => {
  it("is told from a profile, also after the compiler's messages", () => {
    expect(isGoTestOutput(`go: downloading x\n${output([0, 'start'])}`)).toBe(true);
    expect(isGoTestOutput('{"tests": [], "Action": 1}')).toBe(false);
  });

  it("leaves a test's pause and its subtests out of its time", () => {
    expect(
      testsOf(
        [0, 'run', 'A'],
        [1, 'pause', 'A'],
        [1, 'run', 'B'],
        [2, 'run', 'B/x'],
        [5, 'fail', 'B/x'],
        [5, 'fail', 'B'],
        [5, 'cont', 'A'],
        [6, 'pass', 'A'],
      ),
    ).toEqual([
      ['p::A', 'passed', 2],
      ['p::B', 'failed', 1],
      ['p::B/x', 'failed', 3],
    ]);
  });

  it('keeps packages and repeats apart', () => {
    const inQ: Event[] = [
      [1, 'run', 'A', 'q'],
      [4, 'skip', 'A', 'q'],
    ];
    expect(testsOf([0, 'run', 'A'], ...inQ, [2, 'fail', 'A'], [2, 'run', 'A'], [3, 'pass', 'A'])).toEqual([
      ['p::A', 'failed', 2],
      ['q::A', 'skipped', 3],
      ['p::A', 'passed', 1],
    ]);
  });

  it('has a test that timed out as unfinished, until its package ended', () => {
    expect(testsOf([0, 'run', 'A'], [7, 'fail'], [9, 'pass', undefined, 'q'])).toEqual([['p::A', 'unfinished', 7]]);
  });
});
