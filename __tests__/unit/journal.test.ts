import { describe, expect, it } from 'vitest';
import { describeRequest } from '../../src/docker/engine-api.js';
import type { JournalLine } from '../../src/journal/schema.js';
import { analyseRun, command, ended, event, hooked, HOOKED_PID, test, WATCHER_END } from './support/journals.js';

const DRAINED = ended(WATCHER_END, 12);

function request(url: string, start: number, end?: number): JournalLine[] {
  const id = `relay:${start}`;
  return [{ k: 'request', id, t: start, ...describeRequest({ method: 'POST', url }) }, ...ended(id, end)];
}

function byPath(start: number, end?: number): JournalLine[] {
  const argv = ['/usr/bin/docker', 'run', 'app'];
  return [hooked('pytest'), { k: 'spawn', id: 'hooked:s', t: start, proc: 'hooked', argv }, ...ended('hooked:s', end)];
}

describe.for([
  ['a command', (start: number, end?: number) => command('docker compose up', start, end)],
  ['a request', (start: number, end?: number) => request('/containers/box/wait', start, end)],
  ['a command that only a hook saw', byPath],
] as const)('%s at the end of the suite', ([, call]) => {
  it("counts if it has an end, even one that was stamped after the suite's", () => {
    expect(analyseRun(10, call(1, 11), DRAINED).totals.call.total).toBe(9);
  });

  it('is a stream if it has none', () => {
    expect(analyseRun(10, call(1), DRAINED).entries).toMatchObject([{ activities: [{ stream: true }] }]);
  });
});

it('takes no command for a stream because the watcher was killed before its last ends', () => {
  expect(analyseRun(10, command('docker run app', 1)).totals.call.total).toBe(9);
});

it("keeps a test's last sleep, whose end the watcher stamped after the test's", () => {
  const spawn: JournalLine = { k: 'spawn', id: 'hooked:s', t: 1, proc: 'hooked' };
  const lines = [hooked('vitest'), test('naps', 0, 3), spawn, ended('hooked:s', 3), command('sleep 2', 1, 4)];
  expect(analyseRun(10, ...lines).profile.tests).toMatchObject([{ activities: [{ kind: 'sleep', duration_s: 2 }] }]);
});

it.for([
  ['counts, if the script waited for it', 1, 0, 2],
  ['is a stream, if it was in the background', 0, 0, 0],
  ['is a stream, if the script was killed', 1, -9, 0],
] as const)("a script's call whose end is stamped after the test's %s", ([, waiting, code, seconds]) => {
  const ancestors = [2, 1, HOOKED_PID];
  const lines: JournalLine[] = [
    { k: 'spawn', id: 'hooked:s', t: 1, proc: 'hooked', pid: 1 },
    { k: 'exec', id: 'watcher:e', t: 1, ancestors, argv: ['docker', 'run', 'app'], cwd: '/', env: {}, waiting },
  ];
  const ends = [ended('hooked:s', 3, code), ended('watcher:e', 4)];
  expect(analyseRun(10, hooked('vitest'), test('runs', 0, 3), lines, ...ends).totals.call.total).toBe(seconds);
});

describe('a call that outlives its test', () => {
  const inTest = (call: JournalLine[]) =>
    analyseRun(10, hooked('pytest'), test('builds', 0, 3), call).totals.call.total;

  it("adds no time if it is BuildKit's connection", () => {
    expect(inTest(request('/grpc', 1, 9))).toBe(0);
    expect(inTest(request('/grpc', 1, 3))).toBe(2);
    expect(inTest(request('/build', 1, 9))).toBe(8);
  });

  it.for(['watch', 'attach app', 'wait app'])('adds no time if it is `compose %s`', (rest) => {
    expect(inTest(command(`docker compose ${rest}`, 1, 9))).toBe(0);
  });
});

it('finds a bake that is repeated under its other name, and none that only prints', () => {
  const rules = (flags: string) =>
    analyseRun(10, command(`docker bake ${flags}`, 0, 3), command(`docker buildx bake ${flags}`, 4, 6)).findings;
  expect(rules('--load app')).toMatchObject([{ rule: 'repeated-build', saving_s: 2 }]);
  expect(rules('--print app')).toEqual([]);
});

describe('a stop that ends in SIGKILL', () => {
  /** The engine's clock is an hour behind ours. */
  const at = (action: string, t: number, late = 0, signal?: string) =>
    event(action, 'db', t + late, { lag: 3600 + late, signal, compose: true });
  const life = (late = 0) => [at('create', 1), at('kill', 3, late, '15'), at('kill', 6, 0, '9'), at('die', 7.5)];
  const stops = (...lines: JournalLine[][]) =>
    analyseRun(10, ...lines).findings.filter(({ rule }) => rule === 'stop-timeout');

  it('has its whole grace period, though its first event came late and the death took long', () => {
    const calls = [command('docker compose up -d', 0, 2), command('docker compose down', 2.5, 8)];
    expect(stops(...calls, life(0.9))).toMatchObject([{ saving_s: 3 }]);
  });

  it('is found inside a `compose up` whose tests failed', () => {
    expect(stops(command('docker compose up --exit-code-from tests', 0, 8, 1), life())).toMatchObject([
      { saving_s: 3 },
    ]);
  });

  it('goes to `compose down` alone while `compose up` is in the background', () => {
    expect(stops(command('docker compose up', 0, 8), command('docker compose down', 2.5, 8), life())).toMatchObject([
      { saving_s: 3, evidence: expect.stringMatching(/^`compose down` sat out/) },
    ]);
  });

  it('is never taken from the length of a `compose up`', () => {
    expect(analyseRun(30, command('docker compose up', 0, 30)).findings).toEqual([]);
  });
});
