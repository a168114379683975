import { describe, expect, it } from 'vitest';
import {
  command,
  finished,
  hooked,
  HOOKED_PID,
  type Lines,
  nap,
  ofFirstTest,
  publishJournal,
  publishRun,
  spawn,
  started,
  test,
} from '../support/journals.js';

const IN_A_TEST = [hooked('pytest'), test('a', 0, 5)];

const sleepsOf = (...lines: Lines[]) => ofFirstTest('sleeps', publishRun(10, IN_A_TEST, lines));
const lacking = (key: string) => expect.toSatisfy((sleep: object) => !(key in sleep), `has no ${key}`);

describe('`requested_s`', () => {
  it.for([
    ['0.5', 0.5],
    ['2s', 2],
    ['1m', 60],
    ['1.5h', 5400],
    ['1d', 86_400],
    ['1m 30', 90],
  ] as const)('of `sleep %s` is %d, however long it took', ([operands, requested_s]) => {
    expect(sleepsOf(command(`sleep ${operands}`, 1, 2))).toMatchObject([
      { requested_s, duration_s: 1, seen_by: ['cli'] },
    ]);
  });

  it("of a hook's sleep is what its caller asked for", () => {
    expect(sleepsOf(nap(1, 3, { requested: 1.75, caller: '/repo/a.py:3' }))).toMatchObject([
      { requested_s: 1.75, duration_s: 2, caller: 'a.py:3', seen_by: ['pytest'] },
    ]);
  });

  it.for([
    ['`sleep infinity`', command('sleep infinity', 1, 2)],
    ['`sleep Infinity`', command('sleep Infinity', 1, 2)],
    ['a negative delay', nap(1, 2, { requested: -1 })],
  ] as const)('is left out for %s', ([, lines]) => {
    expect(sleepsOf(lines)).toEqual([lacking('requested_s')]);
  });
});

describe('`polling`', () => {
  it('is set for the sleep of a package that retries', () => {
    expect(sleepsOf(nap(1, 2, { package: 'tenacity' }))).toMatchObject([{ package: 'tenacity', polling: true }]);
  });

  it.for(['anyio', 'delay'])('is not set for a sleep through %s, which sleeps as long as it is told', (name) => {
    const sleeps = sleepsOf(nap(1, 2, { package: name }));
    expect(sleeps).toMatchObject([{ package: name }]);
    expect(sleeps).toEqual([lacking('polling')]);
  });

  const SOURCES: Record<string, string> = {
    '/repo/a.py': 'while not ready():\n    time.sleep(1)\nfor _ in range(3):\n    time.sleep(1)\n',
    '/repo/a.sh': 'sleep 5\nuntil ready; do\n  sleep 1\ndone\n',
  };
  const withSource = (lines: Lines) =>
    ofFirstTest(
      'sleeps',
      publishJournal([started(), finished(10), IN_A_TEST, lines], { readSource: (path) => SOURCES[path] }),
    );

  it.for([
    ['Python', nap(1, 2, { caller: '/repo/a.py:2' }), 'a.py:2'],
    ['shell', command('sleep 1', 1, 2, { script: '/repo/a.sh' }), 'a.sh:3'],
  ] as const)('is set in a %s loop that waits', ([, lines, caller]) => {
    expect(withSource(lines)).toMatchObject([{ caller, loop: 'waiting', polling: true }]);
  });

  it('is not set in a loop that counts', () => {
    const sleeps = withSource(nap(1, 2, { caller: '/repo/a.py:4' }));
    expect(sleeps).toMatchObject([{ loop: 'counting' }]);
    expect(sleeps).toEqual([lacking('polling')]);
  });
});

describe('the sleep time of a run', () => {
  const daemon = { daemon_thread: 'beat' };
  const child = (runner: 'pytest' | 'vitest') => [
    hooked(runner, { proc: 'child', t: 1, ancestors: [50, HOOKED_PID] }),
    nap(2, 4, { proc: 'child' }),
  ];
  const sleepSeconds = (lines: Lines) => publishRun(12, IN_A_TEST, test('b', 5, 8), lines).summary.total_sleep_s;

  it.for([
    ["a daemon thread's sleeps within one test", [nap(1, 2, daemon), nap(3, 4, daemon)]],
    [
      'the sleeps of two daemon threads, each in its own test',
      [nap(1, 2, daemon), nap(6, 7, { daemon_thread: 'other' })],
    ],
    ['the sleep of a Python process that a test started', child('pytest')],
    ['a sleep after the last test', nap(9, 11)],
    ['a sleep whose end is stamped 20 ms after that of its test', nap(3.02, 5.02)],
  ] as const)('includes %s', ([, lines]) => {
    expect(sleepSeconds(lines)).toBe(2);
  });

  it.for([
    ["a daemon thread's heartbeat through two tests", [nap(1, 2, daemon), nap(6, 7, daemon)]],
    ['the timer of a Node process that a test started', child('vitest')],
    ['a sleep that was called off', nap(1, 2, { ending: { unawaited: true } })],
    ['a sleep that outlives its test', nap(4, 6)],
    ['a sleep that was still going when the suite passed', nap(9)],
    ['the sleep of a script that waits for the tests', command('sleep 2', 1, 3, { ancestors: [9, 8] })],
  ] as const)('leaves out %s', ([, lines]) => {
    expect(sleepSeconds(lines)).toBe(0);
  });
});

it("a test keeps its last sleep, whose end the watcher stamped after the test's", () => {
  expect(sleepsOf(spawn(3, 5), command('sleep 2', 3, 6))).toMatchObject([{ duration_s: 2 }]);
});
