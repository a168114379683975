// Work that is repeated, done in a row, or done in the wrong place, each with the near misses that stay quiet.
import { describe, expect, it } from 'vitest';
import type { JournalLine, LineOf } from '../../src/journal/schema.js';
import { address, box, facts, program, samples, watchRun, type Times } from './support/containers.js';
import { about, faultsIn, foundBy, rulesIn } from './support/findings.js';
import { command, type Lines, request } from './support/journals.js';
import { testProcess } from './support/workers.js';

const IN_BOX = { container: 'id-box' };
const TRAFFIC = { packets: 9, took: 99, sent: 99 };

/** One container, which the suite waits for until it ends. */
function runToEnd(text: string, end: number, image = 'app'): Lines {
  return [
    command(`docker run --rm --name box ${image} ${text}`, 0, end),
    box('box', { created: 0, started: 0, died: end }, undefined, image),
    address('box', 0, image),
  ];
}

describe('repeated-setup', () => {
  function withFixture(lengths: number[], more: (start: number, index: number) => Lines = () => [], after = 0) {
    const suite = testProcess('pytest');
    let now = 1;
    const tests = lengths.map((seconds, index) => {
      const start = now;
      now += seconds + 0.1;
      const setUp = suite.fixture('db', 'function', start, start + seconds, { location: '/repo/conftest.py:27' });
      return [suite.test(`a.py::t${index}`, start, now), setUp, more(start, index)];
    });
    const database = [
      command('docker run -d --name box postgres:16', 0, 0.5),
      [box('box', { created: 0.1, started: 0.2 }, undefined, 'postgres:16'), address('box', 0.2, 'postgres:16')],
      samples(1, now, { traffic: { 'id-box': TRAFFIC } }),
    ];
    return watchRun(now + after, [suite.line, database, tests]);
  }

  it('bounds the gain by all but the first, and says how tests stay apart in a database', () => {
    expect(withFixture([1, 1, 1, 1]).findings[0]).toMatchObject({
      rule: 'repeated-setup',
      title: 'Run `db` once, and not 4 times',
      location: { path: 'conftest.py', line: 27 },
      saving_kind: 'upper_bound',
      elapsed_saving_s: about(3),
      fix: expect.stringContaining('TEMPLATE'),
    });
  });

  it.for<[string, Times, number]>([
    ['the whole of a short stop', { died: 5.7 }, 3.2],
    ['a tenth of the repeats, out of a long stop', { died: 7 }, 3.3],
    ['nothing of a stop that ended in a kill', { killed: 6.9, died: 7 }, 3],
  ])('adds to the bound, for a database with less to write out, %s', ([, end, seconds]) => {
    const stop = [command('docker stop box', 5.45, 7.1), box('box', { signalled: 5.5, ...end })];
    const analysis = withFixture([1, 1, 1, 1], (_, index) => (index === 3 ? stop : []), 2);
    expect(foundBy('repeated-setup', analysis)).toMatchObject([{ elapsed_saving_s: about(seconds) }]);
  });

  it('is quiet about a fixture that runs twice, or does different work each time', () => {
    expect(foundBy('repeated-setup', withFixture([2, 2]))).toEqual([]);
    expect(foundBy('repeated-setup', withFixture([0.1, 4, 0.5, 1.5]))).toEqual([]);
  });

  it('is quiet where each test has a container of its own to prepare', () => {
    const ownContainer = (start: number, index: number): Lines => [
      command(`docker run -d --name own${index} app:${index}`, start + 0.1, start + 0.3),
      box(`own${index}`, { created: start + 0.15, started: start + 0.2 }),
    ];
    expect(foundBy('repeated-setup', withFixture([1, 1, 1, 1], ownContainer))).toEqual([]);
  });

  it('takes a program for the same only if its whole command line is', () => {
    const run = (commandOf: (t: number) => string) => {
      const runs = [0, 2, 4].map((t) =>
        program('prisma migrate', t, t + 1.5, { id: `p${t}`, fingerprint: commandOf(t) }),
      );
      return foundBy('repeated-setup', watchRun(6, [command('docker version', 5.6, 5.7), runs]));
    };
    expect(run(() => 'same')).toMatchObject([{ elapsed_saving_s: about(3) }]);
    expect(run(String)).toEqual([]);
  });
});

describe('side-by-side', () => {
  const pull = (image: string, start: number, end: number): Lines => [
    command(`docker pull ${image}`, start, end),
    { k: 'pull', t: end - 0.01, image: `${image}:latest` },
  ];

  it('leaves the longest of the pulls', () => {
    const analysis = watchRun(9, [pull('a', 0, 2), pull('b', 2, 6), pull('c', 6, 9)]);
    expect(foundBy('side-by-side', analysis)).toMatchObject([
      { elapsed_saving_s: about(5), saving_kind: 'upper_bound' },
    ]);
  });

  it('is quiet about pulls that overlap already, or that keep the cores busy', () => {
    expect(foundBy('side-by-side', watchRun(5, [pull('a', 0, 4), pull('b', 0.1, 5)]))).toEqual([]);
    const machine = { cores: 2, memory_bytes: 1 };
    const busy = watchRun(8, [pull('a', 0, 4), pull('b', 4, 8), samples(0, 8, { load: 0.098 })], { machine });
    expect(foundBy('side-by-side', busy)).toEqual([]);
  });

  function startInTurn(meanwhile: Partial<LineOf<'sample'>>) {
    const start = (name: string, t: number): Lines => [
      command(`docker compose up --detach --wait ${name}`, t, t + 3.2),
      box(name, { created: t + 0.05, started: t + 0.1, healthy: t + 3.1 }, name, name),
      facts(name, { packets: 5, listened: t + 3 }),
    ];
    return foundBy(
      'side-by-side',
      watchRun(7, [start('db', 0), start('queue', 3.7), samples(0, 4), samples(4, 7, meanwhile)]),
    );
  }

  it('overlaps the waits for containers, unless the later one talked to the earlier', () => {
    expect(startInTurn({})).toMatchObject([{ title: 'Start the containers side by side', elapsed_saving_s: about(3) }]);
    expect(startInTurn({ traffic: { 'id-db': TRAFFIC }, among_containers: true })).toEqual([]);
  });
});

describe('install-at-run', () => {
  const install = (end: number) => [
    runToEnd('sh -c "pip install . && pytest"', end),
    program('pip install', 0, 6, IN_BOX),
  ];

  it('is at most the install', () => {
    expect(watchRun(8, install(8)).findings[0]).toMatchObject({
      rule: 'install-at-run',
      elapsed_saving_s: about(6),
      saving_kind: 'upper_bound',
    });
  });

  it('is quiet where the install is all that the container is there for, or runs on the host', () => {
    expect(rulesIn(watchRun(6, install(6)))).toEqual([]);
    expect(rulesIn(watchRun(8, [program('pip install', 0, 6), command('docker version', 7, 8)]))).toEqual([]);
  });
});

describe('disk-sync', () => {
  const run = (image: string, more: Partial<LineOf<'container-facts'>>) =>
    foundBy(
      'disk-sync',
      watchRun(8, [
        runToEnd('', 8, image),
        samples(0, 5, { disk: { 'id-box': 0.04 } }),
        samples(5, 8),
        facts('box', more),
      ]),
    );

  it("names the database's own setting, and is at most the time in which it worked on the disk", () => {
    expect(run('mysql:8', { disk_wait: 2 })).toMatchObject([
      { elapsed_saving_s: about(5), saving_kind: 'upper_bound', fix: expect.stringContaining('innodb-flush-log') },
    ]);
  });

  it('is quiet where the setting is made, the wait is short, or it is no database', () => {
    expect(run('mysql:8', { disk_wait: 2, sync_off: true })).toEqual([]);
    expect(run('mysql:8', { disk_wait: 0.1 })).toEqual([]);
    expect(run('app', { disk_wait: 2 })).toEqual([]);
  });
});

describe('a sleep inside a container', () => {
  const database: Lines = [
    request('/containers/create?name=db', 0, 0.01, { image: 'db', ending: { container: 'id-db' } }),
    [box('db', { created: 0, started: 0 }, undefined, 'db'), facts('db', { listened: 1, first_used: 5, packets: 9 })],
    samples(5, 5.2, { traffic: { 'id-db': TRAFFIC }, among_containers: true }),
  ];
  const sleeper = (text: string, ...sleeps: JournalLine[][]): Lines => [
    runToEnd(text, 6),
    facts('box', { packets: 9 }),
    sleeps,
  ];
  const SLEEP = program('sleep 5', 0, 5, IN_BOX);

  it('is sized from when the container that it waits for was ready', () => {
    expect(foundBy('fixed-sleep', watchRun(6, [database, sleeper('sh -c "sleep 5; test"', SLEEP)]))).toMatchObject([
      { elapsed_saving_s: about(3.9), saving_kind: 'estimate', evidence: expect.stringContaining('`db`') },
    ]);
  });

  it('is a slow poll if its line slept before', () => {
    const sleeps = [0, 2.5].map((t) => program('sleep 2.5', t, t + 2.5, { ...IN_BOX, id: `at ${t}` }));
    expect(rulesIn(watchRun(6, [database, sleeper('sh -c "until up; do sleep 2.5; done"', ...sleeps)]))).toContain(
      'slow-poll',
    );
  });

  it("is left alone if it waits for nothing that we know, or is the image's own", () => {
    expect(foundBy('fixed-sleep', watchRun(6, sleeper('sh -c "sleep 5; test"', SLEEP)))).toEqual([]);
    expect(foundBy('fixed-sleep', watchRun(6, [database, sleeper('test', SLEEP)]))).toEqual([]);
  });
});

describe('the order of findings', () => {
  const suite = testProcess('pytest');

  it('puts a cost with a name before a fix of under half its size', () => {
    const run = (end: number) =>
      watchRun(end, [suite.line, suite.test('a.py::t', 0, end), suite.sleep(0, 2, 'a.py:3')]).findings.map(
        ({ rule }) => rule,
      );
    expect(run(12)).toEqual(['large-cost', 'fixed-sleep']);
    expect(run(5)).toEqual(['fixed-sleep', 'large-cost']);
  });

  it('puts more workers after a smaller fix that takes away most of what they would spread', () => {
    const run = (sleep: number) => {
      const tests = [0, 1, 2, 3, 4, 5].map((index) => [
        suite.test(`a.py::t${index}`, index * 10, index * 10 + 10),
        suite.sleep(index * 10 + 0.01, index * 10 + sleep, `a.py:${index + 1}`),
      ]);
      const machine = { cores: 8, memory_bytes: 1 };
      const idle = samples(0, 60, { load: 0.001, cpu: 0.02 });
      return faultsIn(watchRun(60, [suite.line, tests, idle], { machine })).map(({ title, betterFix }) => [
        title,
        betterFix?.rule,
      ]);
    };
    const [sleeps, workers] = [expect.stringContaining('sleep'), 'Run the tests on 6 workers'];
    expect(run(3)).toEqual([
      [workers, undefined],
      [sleeps, undefined],
    ]);
    expect(run(6)).toEqual([
      [sleeps, undefined],
      [workers, undefined],
    ]);
    expect(run(8)).toEqual([
      [sleeps, undefined],
      [workers, 'fixed-sleep'],
    ]);
  });

  it('makes one entry of two fixes for the same seconds', () => {
    const tests = [0, 1, 2, 3].map((index) => [
      suite.test(`a.py::t${index}`, index * 2, index * 2 + 2),
      suite.fixture('settled', 'function', index * 2, index * 2 + 1.95, { location: '/repo/conftest.py:5' }),
      suite.sleep(index * 2 + 0.01, index * 2 + 1.9, 'conftest.py:7'),
    ]);
    const [better, other] = watchRun(8, [suite.line, tests]).findings;
    expect(better).toMatchObject({ rule: 'fixed-sleep', otherWays: [{ rule: 'repeated-setup' }] });
    expect(other?.betterFix).toBe(better);
  });
});
