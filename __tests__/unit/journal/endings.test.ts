import { describe, expect, it } from 'vitest';
import {
  batsTest,
  command,
  ended,
  finished,
  fixture,
  hooked,
  HOOKED_PID,
  nap,
  publishJournal,
  publishRun,
  request,
  span,
  spawn,
  started,
  test,
  WATCHER_END,
} from '../support/journals.js';

const FINISHED = expect.not.objectContaining({ unfinished: true });

describe('a run that times out after 6 s', () => {
  const timedOut = [started(), { k: 'interrupt', t: 6, reason: 'timeout' }, finished(8, 143, 'SIGTERM')] as const;

  it('marks the test and the call that were going on, and no earlier ones', () => {
    const earlier = [test('a', 0, 2), command('docker ps', 1, 2)];
    const hung = [span('b', 3, 7, { ending: { outcome: 'failed' } }), command('docker pull app', 4, 7)];
    expect(publishJournal([timedOut, hooked('pytest'), earlier, hung])).toMatchObject({
      run: { interrupted: { reason: 'timeout', at_s: 6 }, exit_code: 143, signal: 'SIGTERM', elapsed_s: 8 },
      tests: [
        { outcome: 'passed', calls: [FINISHED] },
        { outcome: 'unfinished', calls: [{ unfinished: true, duration_s: 3 }] },
      ],
    });
  });

  it.for([
    ['a session fixture', [hooked('pytest'), fixture('db', 'session', 1, 7)], 'shared'],
    ['a bats test', batsTest('a', 1, 7, 1), 'tests'],
  ] as const)('marks %s that was going on', ([, lines, list]) => {
    expect(publishJournal([timedOut, lines])[list]).toMatchObject([{ outcome: 'unfinished', elapsed_s: 6 }]);
  });

  it('keeps the sleep that the interrupt called off', () => {
    const lines = [hooked('pytest'), test('a', 0, 7), nap(2, 6.5, { ending: { unawaited: true } })];
    expect(publishJournal([timedOut, lines]).tests).toMatchObject([
      { sleeps: [{ unfinished: true, duration_s: 4.5 }] },
    ]);
  });
});

it('a run that was killed counts as cancelled at its last line, and what was open has its time so far', () => {
  const open = [test('a', 1), command('docker pull app', 2), nap(3), command('docker ps', 4, 7)];
  expect(publishJournal([started(), hooked('pytest'), open])).toMatchObject({
    run: { exit_code: null, elapsed_s: 7, interrupted: { reason: 'cancel', at_s: 7 } },
    tests: [
      {
        outcome: 'unfinished',
        elapsed_s: 6,
        calls: [{ unfinished: true, duration_s: 5, returncode: null }, { returncode: 0 }],
        sleeps: [{ unfinished: true, duration_s: 4 }],
      },
    ],
  });
});

it.for([
  ['its own end', ended('hooked:', 4)],
  ['the end that its parent saw', spawn(0, 4, { proc: 'parent', pid: HOOKED_PID, ending: { code: -9 } })],
] as const)('the test of a worker that dies, and its call, are cut off at %s', ([, death]) => {
  expect(publishRun(10, hooked('pytest'), test('a', 1), command('docker pull app', 2, 9), death).tests).toMatchObject([
    { outcome: 'unfinished', elapsed_s: 3, calls: [{ unfinished: true, duration_s: 2 }] },
  ]);
});

it('a collection that pytest gave up on is not unfinished', () => {
  const { shared } = publishRun(10, hooked('pytest'), span('collection', 0, undefined, { kind: 'collection' }));
  expect(shared).toEqual([expect.not.objectContaining({ outcome: 'unfinished' })]);
});

it.for([
  ['watcher', [command('docker pull app', 1), ended(WATCHER_END, 4)]],
  ['relay', [request('/build', 1), ended('relay:', 4)]],
] as const)('a call that was open when the %s died is known only up to then', ([, lines]) => {
  expect(publishRun(10, lines).shared).toMatchObject([
    { calls: [{ duration_s: 3, unfinished: true, returncode: null }] },
  ]);
});

it('a call whose end two recorders saw has the earlier time, and the exit code of either', () => {
  const call = command('docker ps', 1, 3, { id: 'watcher:ps', ending: {} });
  expect(publishRun(10, call, ended('watcher:ps', 5, { code: 1 })).shared).toMatchObject([
    { calls: [{ duration_s: 2, returncode: 1 }] },
  ]);
});
