// Waits for a container that has just been started: polls, fixed sleeps, and time in which nothing works.
import { describe, expect, test } from 'vitest';
import { address, box, facts, samples, watchRun } from './support/containers.js';
import { about, between, faultsIn, foundBy, rulesIn } from './support/findings.js';
import { command, type Lines, type More } from './support/journals.js';
import { testProcess } from './support/workers.js';

const py = testProcess('pytest');
const events = box('db', { created: 0.2, started: 0.5, killed: 19.6, died: 19.7, removed: 19.8 });
const listensAt = (listened: number) => facts('db', { listened });

/** One test of 20 s, whose container has started at 0.5 s. */
function afterStart(lines: Lines, by = py) {
  const calls = [by.docker('run -d --name db app', 0, 0.5, { at: 'a.py:2' }), by.docker('rm -f db', 19.5, 19.9)];
  return watchRun(20, [by.line, by.test('a.py::a', 0, 20), calls, events, lines]);
}

/** It probes for 0.1 s in each of these rounds from 0.5 s on, and only the last probe can pass. */
function poll(interval: number, rounds: number, lastCode = 0): Lines {
  return Array.from({ length: rounds + 1 }, (_, round) => {
    const t = 0.5 + round * interval;
    return [
      py.docker('exec db ready', t, t + 0.1, { code: round < rounds ? 1 : lastCode, at: 'a.py:3' }),
      round < rounds ? py.sleep(t + 0.1, t + interval, 'a.py:4') : [],
    ];
  });
}

describe('slow-poll', () => {
  // The last sleep is from 5.6 to 10.5 s. A quick poll would end about 0.1 s after the container is ready.
  test.for<[string, Lines, number, string]>([
    ['what came after the container listened', listensAt(6.5), 3.9, 'ready 4.0 s before the last sleep ended'],
    ['what came after it was healthy', box('db', { healthy: 8.5 }), 1.9, 'ready 2.0 s before the last sleep ended'],
    ['half of the last sleep, with no sign', [], 2.35, 'half an interval late'],
  ])('saves %s', ([, sign, seconds, evidence]) => {
    expect(faultsIn(afterStart([poll(5, 2), sign]))).toMatchObject([
      {
        rule: 'slow-poll',
        elapsed_saving_s: about(seconds),
        saving_kind: 'estimate',
        location: { path: 'a.py', line: 4 },
        evidence: expect.stringContaining(evidence),
      },
    ]);
  });

  test.for<[string, Lines]>([
    ['a quick poll through a long boot', poll(0.4, 25)],
    ['a slow poll that happened to end on time', [poll(5, 2), listensAt(10.3)]],
  ])('leaves alone %s', ([, lines]) => {
    expect(rulesIn(afterStart(lines))).toEqual([]);
  });

  test('bounds a poll that never passes by all after its first probe', () => {
    expect(faultsIn(afterStart(poll(1, 10, 1)))).toMatchObject([
      {
        rule: 'slow-poll',
        elapsed_saving_s: about(10),
        saving_kind: 'upper_bound',
        title: expect.stringContaining('never succeeds'),
      },
    ]);
  });

  test.for<[string, Lines]>([
    ['its container began to listen', listensAt(4)],
    ['its container turned healthy', box('db', { healthy: 4 })],
    ['the same probe passed later', py.docker('exec db ready', 15, 15.1, { at: 'a.py:9' })],
  ])('does not call a poll hopeless when %s', ([, sign]) => {
    expect(faultsIn(afterStart([poll(1, 10, 1), sign])).filter(({ title }) => title.includes('never'))).toEqual([]);
  });

  test.for([
    { runner: 'pytest', name: 'testcontainers', setting: 'TC_POOLING_INTERVAL=0.1' },
    { runner: 'pytest', name: 'pytest_docker', setting: 'pause=0.1' },
    { runner: 'pytest', name: 'tenacity', setting: 'wait_fixed(0.1)' },
    { runner: 'pytest', name: 'requests', setting: 'backoff_factor' },
    { runner: 'vitest', name: 'p-retry', setting: 'minTimeout: 100' },
    { runner: 'vitest', name: 'wait-on', setting: 'interval: 100' },
    { runner: 'vitest', name: 'testcontainers', setting: 'It is `testcontainers` that sleeps' },
    { runner: 'pytest', name: 'unheard_of', setting: 'It is `unheard_of` that sleeps' },
  ])('names the setting of $name under $runner', ({ runner, name, setting }) => {
    const by = testProcess(runner);
    const sleeps = [0.5, 5.5].map((t) => by.sleep(t, t + 5, 'a.py:2', { package: name } satisfies More<'sleep'>));
    expect(faultsIn(afterStart([sleeps, listensAt(6.5)], by))).toMatchObject([
      { rule: 'slow-poll', elapsed_saving_s: between(3.8, 4), fix: expect.stringContaining(setting) },
    ]);
  });

  test('is found from the gaps between probes, where sleeps cannot be seen', () => {
    const probes = [0.5, 5.5, 10.5].map((t) =>
      command('docker exec db ready', t, t + 0.1, { ending: { code: t < 10 ? 1 : 0 } }),
    );
    const lines = [command('docker run -d --name db app', 0, 0.5), events, probes, listensAt(6.5)];
    expect(faultsIn(watchRun(20, lines))).toMatchObject([{ rule: 'slow-poll', elapsed_saving_s: about(3.9) }]);
  });
});

describe('a retry that runs out', () => {
  const site = { caller: '/repo/a.py:3', origin: '/repo/a.py:8' };
  const request = (t: number, failure: number | undefined, place = site): Lines => {
    const totals = { t, until: t + 0.01, seconds: 0.01, count: 1, failure };
    return { k: 'requests', proc: `p${py.pid}`, address: 'localhost:80', ...totals, ...place };
  };
  /** A request every 0.3 s from 2 s on, with a sleep between each two. */
  const tries = (failures: (number | undefined)[], own: More<'sleep'> = {}): Lines => [
    address('db', 0.5, 'app', ':80'),
    failures.map((failure, round) => [
      request(2.01 + round * 0.3, failure),
      round > 0 ? py.sleep(1.73 + round * 0.3, 2 + round * 0.3, 'a.py:8', { through: 'a.py:4', ...own }) : [],
    ]),
  ];
  const failing = (failure: number, count = 21) => Array<number>(count).fill(failure);
  const vainIn = (...lines: Lines[]) => faultsIn(afterStart(lines)).filter(({ title }) => title.includes('never'));

  test.for([
    [404, 'each request got the status 404'],
    [0, 'no request got an answer'],
  ] as const)('is bounded by all after its first try, when each request fails with %i', ([failure, evidence]) => {
    expect(vainIn(tries(failing(failure)), listensAt(1))).toMatchObject([
      {
        rule: 'slow-poll',
        elapsed_saving_s: about(5.97),
        saving_kind: 'upper_bound',
        location: { path: 'a.py', line: 4 },
        evidence: expect.stringContaining(evidence),
      },
    ]);
  });

  test('names the package that retries', () => {
    expect(vainIn(tries(failing(503), { package: 'botocore' }))).toMatchObject([
      { title: expect.stringContaining('in `botocore`'), fix: expect.stringContaining('turn the retries off') },
    ]);
  });

  test.for<[string, Lines]>([
    ['its last try passed', tries([...failing(503, 20), undefined])],
    ['its last try got another error, which may be what it waited for', tries([...failing(0, 20), 401])],
    [
      'a last try on another line passed',
      [
        tries(failing(404)),
        py.sleep(8.03, 8.3, 'a.py:8', { through: 'a.py:4' }),
        request(8.31, undefined, { ...site, caller: '/repo/a.py:5' }),
      ],
    ],
    ['it sends bad requests on purpose', tries(failing(401))],
    ['its container was still starting', [tries(failing(0)), listensAt(9)]],
    ['the service answered later', [tries(failing(503)), request(12, undefined, { ...site, origin: '/repo/a.py:9' })]],
  ])('is not claimed where %s', ([, lines]) => expect(vainIn(lines)).toEqual([]));
});

describe('a fixed sleep of 10 s after a start', () => {
  const sleep = py.sleep(0.5, 10.5, 'a.py:3');

  // A poll in its place would end 0.1 s after the sign.
  test.for<[string, Lines, number, string, string]>([
    ['listens', listensAt(3.5), 6.9, 'estimate', 'was ready after 3.0 s'],
    ['is healthy', box('db', { healthy: 6.5 }), 3.9, 'estimate', 'was ready after 6.0 s'],
    ['listens and is healthy later', [listensAt(3.5), box('db', { healthy: 6.5 })], 3.9, 'estimate', 'after 6.0 s'],
    [
      'only gets through its entrypoint',
      facts('db', { entrypoint_ended: 2.5 }),
      7.9,
      'upper_bound',
      'entrypoint after 2.0 s',
    ],
    ['gives no sign', [], 10, 'upper_bound', 'without checking'],
  ])('is sized for a container that %s', ([, sign, seconds, saving_kind, evidence]) => {
    expect(faultsIn(afterStart([sleep, sign]))).toMatchObject([
      {
        rule: 'fixed-sleep',
        elapsed_saving_s: about(seconds),
        saving_kind,
        evidence: expect.stringContaining(evidence),
      },
    ]);
  });

  test.for([10, 12])('is no finding when the container needs until %d s', (ready) => {
    expect(rulesIn(afterStart([sleep, listensAt(ready)]))).toEqual([]);
  });

  test('is not sized from the start once the test has used the container', () => {
    const lines = [listensAt(0.6), py.docker('exec db enqueue', 0.7, 1, { at: 'a.py:3' }), py.sleep(1, 11, 'a.py:4')];
    expect(faultsIn(afterStart(lines))).toMatchObject([{ elapsed_saving_s: about(10), saving_kind: 'upper_bound' }]);
  });
});

describe('idle-wait', () => {
  const calls = [command('docker run -d --name db app', 0, 0.5), events, command('docker rm -f db', 19.5, 20)];
  const busy = (from: number, until: number) => samples(from, until, { cpu: 0.1 });

  test('is bounded by the time in which nothing worked, and names the call before it', () => {
    expect(faultsIn(watchRun(20, [calls, samples(0, 5.5), busy(5.5, 20)]))).toMatchObject([
      {
        rule: 'idle-wait',
        elapsed_saving_s: about(5),
        saving_kind: 'upper_bound',
        evidence: expect.stringContaining('after `docker run -d --name db app`'),
      },
    ]);
  });

  test.for<[string, Lines]>([
    ['the suite works', busy(0, 20)],
    ['a container works', samples(0, 20, { containers: { 'id-db': 0.1 } })],
    ['a call explains the wait', [samples(0, 20), command('docker exec db work', 0.5, 19.5)]],
    ['each pause is short', Array.from({ length: 20 }, (_, t) => [samples(t, t + 0.4), busy(t + 0.4, t + 1)])],
    ['nothing was sampled', []],
    ['the machine is short of CPU', [samples(0, 20), { k: 'pressure', cpu: 15 }]],
  ])('is silent when %s', ([, lines]) => {
    expect(rulesIn(watchRun(20, [calls, lines]))).toEqual([]);
  });

  test('names a container by its image, and not by its id', () => {
    const id = 'ab'.repeat(32);
    const own = events.map((line) => ({ ...line, id: id.slice(0, 12) }));
    const lines = [command('docker run -d app', 0, 0.5), own, command(`docker exec ${id} true`, 0.5, 1), samples(0, 6)];
    expect(foundBy('idle-wait', watchRun(6, lines))[0]?.evidence).toContain('after `docker exec app true`');
  });

  test('is silent in a language whose sleeps we see', () => {
    expect(foundBy('idle-wait', afterStart(samples(0, 20)))).toEqual([]);
  });
});
