import { describe, expect, it } from 'vitest';
import {
  command,
  event,
  fixture,
  hooked,
  type Lines,
  type More,
  publishRun,
  request,
  span,
  spawn,
  test,
} from '../support/journals.js';

describe('the owner of a container, while two workers start one each', () => {
  const workers = [
    [hooked('pytest'), test('a', 0, 9)],
    [hooked('pytest', { proc: 'other', ancestors: [50] }), span('b', 0, 9, { proc: 'other' })],
  ];
  const inB = (text: string, start = 1, more: More<'exec'> = {}) =>
    command(text, start, start + 2, { ancestors: [7, 50], ...more });
  const ownersWith = (lines: Lines, compose?: boolean) =>
    publishRun(10, workers, command('docker run -d app', 1, 3), lines, event('create', 'box', 2, { compose }))
      .containers;

  it.for([
    [
      'the test whose request got its id',
      request('/containers/create', 1, 3, { proc: 'other', ending: { container: 'id-box' } }),
      'b',
    ],
    ['the test that gave its name', inB('docker run -d --name box app'), 'b'],
    ['the test that started its image', inB('docker run -d other'), 'a'],
    ['the test that uses its id later', [inB('docker run -d app'), inB('docker exec id-box true', 4)], 'b'],
    ['the test whose start was not refused', inB('docker run -d app', 1, { ending: { code: 125 } }), 'a'],
    ['neither test, if nothing tells their calls apart', inB('docker run -d app'), 'outside any test'],
  ] as const)('is %s', ([, lines, owner]) => {
    expect(ownersWith(lines)).toMatchObject([{ name: 'box', owner }]);
  });

  it.for([
    ['has', true, 'b'],
    ['lacks', false, 'a'],
  ] as const)("goes by whether it %s Compose's labels", ([, compose, owner]) => {
    expect(ownersWith(inB('docker compose up -d'), compose)).toMatchObject([{ owner }]);
  });
});

it('a container has the fixture and the line of the call that made it, and that call has its name and id', () => {
  const site = spawn(1, 3, { caller: '/repo/boxes.py:4', origin: '/repo/conftest.py:9' });
  const lines = [test('a', 0, 9), fixture('db', 'function', 0, 4), site, command('docker run -d app', 1, 3)];
  expect(publishRun(10, hooked('pytest'), lines, event('create', 'box', 2))).toMatchObject({
    containers: [{ owner: 'a', fixture: 'db', location: 'conftest.py:9' }],
    tests: [{ calls: [{ targets: ['box', 'id-box'] }] }],
  });
});

it('one `docker run` explains one container, and no more', () => {
  const events = [event('create', 'ours', 1.5), event('create', 'theirs', 2)];
  expect(publishRun(10, command('docker run -d app', 1, 3), events)).toMatchObject({
    containers: [{ name: 'ours' }],
    run: { unexplained_containers: 1 },
  });
});

describe('the life of a container', () => {
  const RUN = command('docker run -d --name box app', 0, 2);
  const at = (action: string, t: number, signal?: string) => event(action, 'box', t, { signal });
  const lifeOf = (...lines: Lines[]) => publishRun(10, RUN, at('create', 1), at('start', 1.5), lines).containers;

  it('is timed from its events', () => {
    expect(lifeOf(at('healthy', 4), at('die', 6), at('destroy', 8))).toMatchObject([
      { created_s: 1, started_s: 1.5, time_to_healthy_s: 2.5, running_s: 4.5, lifetime_s: 7, left_behind: false },
    ]);
  });

  it.for([
    [
      'a stop that it obeys',
      [at('kill', 3, '15'), at('die', 4)],
      [{ start_s: 3, duration_s: 1, killed: false }],
      false,
    ],
    [
      'a stop that times out',
      [at('kill', 3, '15'), at('kill', 5, '9'), at('die', 5.5)],
      [{ start_s: 3, duration_s: 2.5, grace_s: 2, killed: true }],
      true,
    ],
    ['no stop for a SIGKILL alone', [at('kill', 3, '9'), at('die', 4)], [], false],
    [
      'no stop for `docker kill --signal HUP` and a later SIGKILL',
      [command('docker kill --signal HUP box', 3, 4), at('kill', 3.5, '1'), at('kill', 6, '9'), at('die', 7)],
      [],
      false,
    ],
    [
      'two stops if it is restarted between them',
      [at('kill', 3, '15'), at('die', 4), at('start', 5), at('kill', 6, '15'), at('die', 8)],
      [{ duration_s: 1 }, { duration_s: 2 }],
      false,
    ],
  ] as const)('has %s', ([, lines, stops, killed]) => {
    expect(lifeOf(lines)).toMatchObject([{ stops, killed }]);
  });

  it.for([
    ['running', [], true],
    ['stopped', at('die', 4), false],
    ['running again', [at('die', 4), at('start', 5)], true],
  ] as const)('lasts to the end of the run if it is left behind %s', ([, lines, left_running]) => {
    expect(lifeOf(lines)).toMatchObject([{ left_behind: true, left_running, lifetime_s: 9 }]);
  });

  it.for([
    ['is not left behind while the reaper runs', false],
    ['is left behind if no reaper runs', true],
  ] as const)('that Testcontainers leaves to its reaper %s', ([, unreaped]) => {
    const lines = [
      event('create', 'box', 1, { stays: true }),
      { k: 'container-facts', id: 'id-box', unreaped },
    ] as const;
    expect(publishRun(10, RUN, lines).containers).toMatchObject([{ left_behind: unreaped }]);
  });
});

describe('a `create` event that arrives after its call has returned at 2 s', () => {
  /** Another container's event came at once, and shows that the engine's clock is 100 s behind ours. */
  const prompt = event('die', 'older', 0.5, { lag: 100 });

  it.for([
    ['counts if it is 0.2 s late', event('create', 'box', 2.2), [{ created_s: 2.2 }]],
    ["is another's if it is 1 s late", event('create', 'box', 3), []],
    ['is moved back by the 3 s that it was delayed', event('create', 'box', 4.5, { lag: 103 }), [{ created_s: 1.5 }]],
    ['is not moved if the clock stepped by a minute', event('create', 'box', 2.1, { lag: 160 }), [{ created_s: 2.1 }]],
  ] as const)('%s', ([, created, containers]) => {
    expect(publishRun(10, command('docker run -d app', 1, 2), prompt, created).containers).toMatchObject(containers);
  });
});

describe('a stop that ends in SIGKILL', () => {
  /** The engine's clock is an hour behind ours. */
  const at = (action: string, t: number, late = 0, signal?: string) =>
    event(action, 'db', t + late, { lag: 3600 + late, signal, compose: true });
  const life = (late = 0) => [at('create', 1), at('kill', 3, late, '15'), at('kill', 6, 0, '9'), at('die', 7.5)];
  const stops = (...lines: Lines[]) => publishRun(10, lines).findings.filter(({ rule }) => rule === 'stop-timeout');

  it('has its whole grace period, though its first event came late and the death took long', () => {
    const calls = [command('docker compose up -d', 0, 2), command('docker compose down', 2.5, 8)];
    expect(stops(calls, life(0.9))).toMatchObject([{ saving_s: 3 }]);
  });

  it('is found inside a `compose up` whose tests failed', () => {
    const up = command('docker compose up --exit-code-from tests', 0, 8, { ending: { code: 1 } });
    expect(stops(up, life())).toMatchObject([{ saving_s: 3 }]);
  });

  it('goes to `compose down` alone while `compose up` is in the background', () => {
    expect(stops(command('docker compose up', 0, 8), command('docker compose down', 2.5, 8), life())).toMatchObject([
      { saving_s: 3, evidence: expect.stringMatching(/^`compose down` waited out/) },
    ]);
  });

  it('is never taken from the length of a `compose up`', () => {
    expect(publishRun(30, command('docker compose up', 0, 30)).findings).toMatchObject([{ rule: 'large-cost' }]);
  });
});
