// Services and images that nothing used. Each near miss adds one sign of use to the true case.
import { describe, expect, test } from 'vitest';
import type { LineOf } from '../../src/journal/schema.js';
import { build, type Step } from './support/builds.js';
import { box, facts, watchRun } from './support/containers.js';
import { about, faultsIn, foundBy } from './support/findings.js';
import { analyseJournal, command, finished, type Lines, started } from './support/journals.js';
import { testProcess } from './support/workers.js';

const docker = (text: string, start: number, end: number) => command(`docker ${text}`, start, end, { cwd: '/repo' });
const failedRun = (lines: Lines) => analyseJournal([started(['cli', 'events']), finished(30, 1), lines]);

describe('unused-service', () => {
  const life = (name: string, healthy: number, from = 0) =>
    box(
      name,
      { created: from + 0.1, started: from + 0.5, healthy, signalled: 29, died: 29.1, removed: 29.5 },
      name,
      `${name}:1`,
    );
  const [use, down] = [docker('compose exec db query', 20, 21), docker('compose down', 29, 30)];

  /** `up` waits until 12 s for `search`, and until `dbReady` for `db`. */
  function project(search: Partial<LineOf<'container-facts'>> = { silent_until: 29.1 }, dbReady = 3): Lines {
    const up = docker('compose up -d --wait', 0, Math.max(12, dbReady));
    return [up, life('db', dbReady), life('search', 12), facts('search', search), down];
  }

  test('saves the start of a silent service, as far as no other needed that time', () => {
    expect(faultsIn(watchRun(30, [project(), use]))).toMatchObject([
      {
        rule: 'unused-service',
        title: expect.stringContaining('`search`'),
        elapsed_saving_s: about(12 - 3),
        evidence: expect.stringContaining('no call named it, it sent no network packet'),
      },
    ]);
  });

  test('gains nothing when a service that is used starts more slowly', () => {
    expect(foundBy('unused-service', watchRun(30, [project(undefined, 15), use]))).toMatchObject([
      { elapsed_saving_s: 0 },
    ]);
  });

  test.for<[string, Lines]>([
    ['it sent a packet', [project({ silent_until: 15 }), use]],
    ['its packets were not counted', [project({}), use]],
    ['compose ran a command in it', [project(), use, docker('compose exec search query', 22, 23)]],
    ['docker read its log', [project(), use, docker('logs search', 22, 23)]],
    ['a call looked at all services', [project(), use, docker('compose logs', 22, 23)]],
    [
      'it shares a volume',
      [project({ silent_until: 29.1, volumes: ['data'] }), facts('db', { volumes: ['data'] }), use],
    ],
    [
      'a service that is used depends on it',
      [project(), use, life('web', 13).map((line) => ({ ...line, depends_on: ['search'] }))],
    ],
    ['no service was used', [project(), facts('db', { silent_until: 29.1 })]],
  ])('is silent when %s', ([, lines]) => {
    expect(foundBy('unused-service', watchRun(30, lines))).toEqual([]);
  });

  test('is silent when the suite failed', () => {
    expect(foundBy('unused-service', failedRun([project(), use]))).toEqual([]);
  });

  describe('that was only built', () => {
    const lines = [
      docker('compose build', 0, 10),
      build(
        0,
        [
          ['FROM node:22', 'cached'],
          ['RUN npm ci', 10],
        ],
        { project: 'repo', service: 'docs', images: ['repo-docs'] },
      ),
      docker('compose up -d --wait db', 10, 12),
      life('db', 12, 10),
      use,
      down,
    ];

    test('saves its build, whose steps get no finding of their own', () => {
      expect(faultsIn(watchRun(30, lines))).toMatchObject([
        {
          rule: 'unused-service',
          elapsed_saving_s: about(10),
          evidence: expect.stringContaining('`docs` was built, but'),
        },
      ]);
    });

    test('is silent when another call names its image', () => {
      expect(foundBy('unused-service', watchRun(30, [lines, docker('push repo-docs', 22, 23)]))).toEqual([]);
    });
  });
});

describe('unused-pull', () => {
  const job = (image: string, t: number) => [
    docker(`run --rm ${image} check`, t, t + 1),
    box(`job${t}`, { created: t + 0.1, started: t + 0.2, died: t + 0.8, removed: t + 0.9 }, undefined, image),
  ];
  const pulled = [docker('pull mysql:8', 0, 8), job('app', 20)];
  const built = (flags: string, ...steps: Step[]) => [
    docker(`build ${flags}-t app .`, 10, 11),
    build(10, steps, { images: ['app'] }),
  ];

  test.for<[string, Lines, string]>([
    ['that nothing names', [], 'no other call named it'],
    ['that is only removed', docker('rmi mysql:8', 25, 25.1), 'no other call named it'],
    ['beside a build from another base', built('', ['FROM node:22', 1]), 'no build started from it'],
    [
      'that gave a build nothing',
      built('--cache-from mysql:8 ', ['FROM node:22', 'cached'], ['RUN true', 1]),
      'took no step from the cache',
    ],
  ])('saves the pull of an image %s', ([, lines, evidence]) => {
    expect(faultsIn(watchRun(30, [pulled, lines]))).toMatchObject([
      {
        rule: 'unused-pull',
        title: 'Do not pull `mysql:8`',
        elapsed_saving_s: about(8),
        evidence: expect.stringContaining(evidence),
      },
    ]);
  });

  test.for<[string, Lines]>([
    ['a container came from it', job('mysql:8', 10)],
    ['a container came from it under its full name', job('docker.io/library/mysql:8', 10)],
    ['a container came from an image id', job('sha256:0123456789abcdef', 10)],
    ['another call named it', docker('tag mysql:8 db', 10, 10.1)],
    ['a build started from it', built('', ['FROM docker.io/library/mysql:8', 1])],
    ['a build took a step from its cache', built('--cache-from mysql:8 ', ['FROM node:22', 1], ['RUN true', 'cached'])],
    ["a build's base is not known", docker('build -t app .', 10, 11)],
    ['a container was made out of our sight', box('theirs', { created: 12, started: 12 })],
  ])('is silent when %s', ([, lines]) => {
    expect(foundBy('unused-pull', watchRun(30, [pulled, lines]))).toEqual([]);
  });

  test('is silent when the suite failed', () => {
    expect(foundBy('unused-pull', failedRun(pulled))).toEqual([]);
  });

  test("is silent when a test's own body pulled", () => {
    const py = testProcess('pytest');
    const lines = [py.line, py.test('a.py::pulls', 0, 9), py.docker('pull mysql:8', 0, 8), job('app', 20)];
    expect(foundBy('unused-pull', watchRun(30, lines))).toEqual([]);
  });
});
