import { describe, expect, test } from 'vitest';
import type { ProfileDocument } from '../../src/formats/profile-document.js';
import { LIMITS } from '../../src/model/limits.js';
import { merge } from '../../src/model/merge.js';
import { callsOf, published, read, SAMPLE_FOLDERS, sampleFile, sampleFiles, written } from './support/profiles.js';

const GOOD = '{"argv": "docker ps", "duration_s": 1}';
const fileWith = (...calls: string[]): string => `{"tests": [{"name": "t", "calls": [${calls.join()}]}]}`;
const callIn = (call: object) => callsOf(...read(fileWith(JSON.stringify({ duration_s: 1, ...call }))).tests)[0];

describe.each(SAMPLE_FOLDERS)('the samples %s', (folder) => {
  const text = written(merge(sampleFiles(folder).map((file) => read(file))));
  const ours = JSON.parse(text) as ProfileDocument;
  const theirs = JSON.parse(sampleFile(folder, 'expected-merge.json')) as ProfileDocument;
  const TIMES = ['total_docker_s', 'total_sleep_s', 'total_wall_s'] as const;

  test('have the totals of the old merge', () => {
    for (const key of [...TIMES, 'total_tests', 'total_calls', 'total_sleeps'] as const) {
      expect(ours.summary[key], key).toBeCloseTo(theirs.summary[key], 2);
    }
    for (const expected of theirs.tests) {
      const found = ours.tests.find(({ name }) => name === expected.name);
      for (const key of [...TIMES, 'call_count' as const].filter((known) => known in expected)) {
        expect(found?.[key], `${key} of ${expected.name}`).toBeCloseTo(expected[key], 2);
      }
    }
  });

  test('have its operations, with two wrong labels corrected', () => {
    const { '--log-level': _flag, container: _group, ps: _ps, ...right } = theirs.summary.by_subcommand;
    const { ps, ...others } = ours.summary.by_subcommand;
    expect(ps?.count).toBe(3);
    expect(Object.keys(others).sort()).toEqual(Object.keys(right).sort());
    for (const [operation, { count, total_s }] of Object.entries(right)) {
      expect(others[operation]).toMatchObject({ count, total_s: expect.closeTo(total_s, 2) });
    }
  });

  test('say whether sleep was measured, and lose their password', () => {
    expect(ours.summary.sleeps_measured).toBe(folder === 'with-sleeps' ? 'all' : 'none');
    expect(text).toContain('-e PASSWORD=*** ');
    expect(text).not.toContain('hunter2');
  });

  test('count once beside our merge of them and the old one', () => {
    const files = [text, sampleFile(folder, 'expected-merge.json'), ...sampleFiles(folder)];
    expect(JSON.parse(written(merge(files.map((file) => read(file)))))).toEqual(ours);
  });
});

describe('a bad record costs only itself', () => {
  test.each([
    ['-1', 'has a negative `duration_s` (-1)'],
    ['NaN', 'has an impossible `duration_s` (NaN)'],
    ['-Infinity', 'has an impossible `duration_s` (-Infinity)'],
    ['1e999', 'has an impossible `duration_s` (Infinity)'],
    ['"hunter2"', 'has a `duration_s` that is not a number'],
    ['null', 'has a `duration_s` that is not a number'],
  ])('a duration of %s', (duration, mistake) => {
    const { tests, problems } = read(fileWith(GOOD, `{"argv": "docker ps", "duration_s": ${duration}}`, GOOD));
    expect(callsOf(...tests)).toHaveLength(2);
    expect(problems).toEqual([
      {
        code: 'bad-record',
        level: 'warning',
        message: `Left out 1 record of \`file.json\`: \`t calls[1]\` ${mistake}.`,
      },
    ]);
  });

  test('many give one warning', () => {
    expect(read(fileWith('1', '{}', 'null', '2', '3')).problems.map(({ message }) => message)).toEqual([
      'Left out 5 records of `file.json`: `t calls[0]` is not an object; `t calls[1]` has no `argv`; ' +
        '`t calls[2]` is not an object; and 2 more.',
    ]);
  });

  test('a test, a sleep or a run', () => {
    const tests = [{ calls: [] }, { name: 't', calls: [], sleeps: [{ duration_s: -1 }, { duration_s: 1 }] }];
    expect(read(JSON.stringify({ tests, run: {} }))).toMatchObject({
      runs: [],
      tests: [{ name: 't', activities: [{ kind: 'sleep', duration_s: 1 }] }],
      problems: [{ message: expect.stringContaining('3 records') }],
    });
  });
});

test('null for an optional key is no mistake', () => {
  expect(callIn({ argv: 'docker ps', returncode: null, caller: null, phase: null })).toEqual(
    callIn({ argv: 'docker ps' }),
  );
});

test.each(['docker  ps', ' /usr/bin/docker ps', 'sudo docker ps', 'podman ps'])('the imported %j is ps', (argv) => {
  expect(callIn({ argv })?.operation).toBe('ps');
});

test("a record's list says what it is, however its type is spelled", () => {
  const calls = [{ type: 'Docker', argv: 'docker ps', duration_s: 1 }];
  const file = JSON.stringify({ tests: [{ name: 't', calls, sleeps: [{ type: 'Sleep ', duration_s: 1 }] }] });
  expect(published(read(file)).tests).toMatchObject([{ calls: [{ type: 'docker' }], sleeps: [{ type: 'sleep' }] }]);
});

test('stored totals are ignored', () => {
  const file = `{"summary": {"total_docker_s": 7}, "tests": [{"name": "t", "total_docker_s": 7, "calls": [${GOOD}]}]}`;
  expect(JSON.parse(written(read(file)))).toMatchObject({ summary: { total_docker_s: 1 } });
});

test('a command, a name and a message past the limit are cut', () => {
  const long = 'x'.repeat(1_000_000);
  const { tests, problems } = read(
    JSON.stringify({
      tests: [{ name: long, calls: [{ argv: `docker run ${long}`, duration_s: 1 }] }],
      problems: [{ code: 'a', level: 'note', message: '`x'.repeat(500_000) }],
    }),
  );
  expect(tests[0]?.name).toHaveLength(LIMITS.nameLength);
  expect(callsOf(...tests)[0]?.argv).toHaveLength(LIMITS.commandLength);
  expect(problems[0]?.message).toHaveLength(LIMITS.commandLength);
});
