import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { merge } from '../../src/model/merge.js';
import type { Entry } from '../../src/model/profile.js';
import { arbitraryProfile } from './support/arbitrary-profile.js';
import { call, callsOf, entry, profile, run, sleep, sleepsOf } from './support/profiles.js';
import { check } from './support/property.js';

const mergedTests = (...tests: Entry[]): Entry[] => merge(tests.map((test) => profile({ tests: [test] }))).tests;

describe('merging', () => {
  // With so few names, most of them meet.
  const profiles = fc.array(arbitraryProfile(fc.constantFrom('a', 'b')), { minLength: 1, maxLength: 4 });

  test('ignores order and repeats', () => {
    const withShuffled = profiles.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray([...all, ...all], { minLength: 2 * all.length })),
    );
    check(fc.property(withShuffled, ([all, shuffled]) => void expect(merge(shuffled)).toEqual(merge(all))));
  });

  test('counts a merged file beside its parts once, and leaves the parts alone', () => {
    check(
      fc.property(profiles, (all) => {
        const before = structuredClone(all);
        const merged = merge(all);
        expect(merge([merged, ...all])).toEqual(merged);
        expect(all).toEqual(before);
      }),
    );
  });

  // What a test of ours takes from the plugin's files is settled by the first merge in which they meet.
  test('ignores grouping, where our own tests are fully measured', () => {
    const measured = (test: Entry): Entry =>
      test.run_id === undefined ? test : { ...test, measured: { call: 'all', sleep: 'all' } };
    check(
      fc.property(profiles, fc.nat(4), (given, split) => {
        const all = given.map((part) => ({ ...part, tests: part.tests.map(measured) }));
        expect(merge([merge(all.slice(0, split)), merge(all.slice(split))])).toEqual(merge(all));
      }),
    );
  });
});

describe('attempts', () => {
  test('of a retried test are all kept, and so are equal calls inside one', () => {
    const first = entry('t', { calls: [call('docker ps'), call('docker ps')] });
    const second = entry('t', { calls: [call('docker ps')] });
    expect(mergedTests(first, second, first).map(({ activities }) => activities.length)).toEqual([2, 1]);
  });

  test('are equal whatever the order of their calls', () => {
    const calls = [call('docker ps'), call('docker info')];
    expect(mergedTests(entry('t', { calls }), entry('t', { calls: calls.toReversed() }))).toHaveLength(1);
  });

  test('that we recorded come in order', () => {
    const attempts = [10, 2, 1].map((attempt) => entry('t', { run_id: 'r', attempt }));
    expect(mergedTests(...attempts).map(({ attempt }) => attempt)).toEqual([1, 2, 10]);
  });

  test('of two tests whose names were masked alike are both kept', () => {
    const tests = [1, 2].map((start_s) => entry('t[token=***]', { run_id: 'r', spans: [{ start_s, duration_s: 1 }] }));
    expect(mergedTests(...tests)).toEqual(tests);
  });
});

describe('ours win, kind by kind', () => {
  const theirs = entry('t', { calls: [call('docker theirs')], sleeps: [sleep(7)] });
  const ours = entry('t', { run_id: 'r', attempt: 1, calls: [call('docker ours', 1, { start_s: 0 })] });
  const sleepless: Entry = { ...ours, measured: { call: 'all' } };

  test('where we measured both, even if we saw none', () => {
    expect(mergedTests(theirs, ours)).toEqual([ours]);
  });

  test('their sleeps join our sleep commands where we could not measure sleeps', () => {
    const command = sleep(1, { start_s: 2 });
    expect(mergedTests(theirs, { ...sleepless, activities: [...ours.activities, command] })).toEqual([
      { ...ours, activities: [...ours.activities, command, sleep(7)] },
    ]);
  });

  test('their calls are used where we could not measure calls', () => {
    expect(mergedTests(theirs, { ...ours, activities: [], measured: { sleep: 'all' } })).toEqual([
      { ...ours, activities: callsOf(theirs) },
    ]);
  });

  test('what neither measured stays unmeasured', () => {
    expect(mergedTests({ ...theirs, activities: callsOf(theirs), measured: { call: 'all' } }, sleepless)).toEqual([
      sleepless,
    ]);
  });

  test('their sleeps count once over several attempts or runs of ours', () => {
    const sleepsIn = (tests: Entry[]) => sleepsOf(...tests);
    expect(sleepsIn(mergedTests(theirs, sleepless, { ...sleepless, attempt: 2 }))).toEqual([sleep(7)]);
    const earlierMerge = mergedTests(theirs, sleepless);
    expect(sleepsIn(mergedTests(...earlierMerge, theirs, { ...sleepless, run_id: 's' }))).toEqual([sleep(7)]);
  });
});

test('a recorded run replaces the stand-in of a plain merge', () => {
  expect(merge([profile({ runs: [run('')] }), profile({ runs: [run('r')] })]).runs).toEqual([run('r')]);
});
