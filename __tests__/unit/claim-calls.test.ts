import { expect, test } from 'vitest';
import { claimCalls } from '../../src/formats/claim-calls.js';
import { type Call } from '../../src/model/kinds.js';
import { merge } from '../../src/model/merge.js';
import { type Entry, OUTSIDE_ANY_TEST, type Profile } from '../../src/model/profile.js';
import { call, callsOf, entry, profile, sleep } from './support/profiles.js';

function recorded(unowned: Call[], tests: Entry[] = []): Profile {
  return profile({ tests, shared: [entry(OUTSIDE_ANY_TEST, { role: 'outside', run_id: 'r', calls: unowned })] });
}

function durationsByName({ tests, shared }: Profile) {
  return [...tests, ...shared].map((one) => [one.name, callsOf(one).map(({ duration_s }) => duration_s)]);
}

const ps = (...durations: number[]): Call[] => durations.map((duration) => call('docker ps', duration));

test('each test takes the equal command that is closest in duration', () => {
  const imported = [entry('a', { calls: ps(3.1) }), entry('b', { calls: ps(0.1) })];
  expect(durationsByName(claimCalls(recorded(ps(3, 1, 5)), imported))).toEqual([
    ['a', [3]],
    ['b', [1]],
    [OUTSIDE_ANY_TEST, [5]],
  ]);
});

test('the call then counts once, and the test keeps its imported sleeps', () => {
  const tests = [entry('a', { calls: ps(1.1), sleeps: [sleep(2)] })];
  expect(merge([claimCalls(recorded(ps(1)), tests), profile({ tests })])).toMatchObject({
    tests: [{ name: 'a', run_id: 'r', activities: [...ps(1), sleep(2)] }],
    shared: [],
  });
});

test("commands are compared by their first eight words, without the program's folder", () => {
  const imported = [entry('a', { calls: [call('/usr/bin/docker exec c 4 5 6 7 8', 2)] })];
  expect(durationsByName(claimCalls(recorded([call('docker exec c 4 5 6 7 8 9')]), imported))).toEqual([['a', [1]]]);
});

test('a call that any attempt of the test already has claims nothing, and no attempt is lost', () => {
  const attempts = [1, 2].map((attempt) => entry('a', { run_id: 'r', attempt, calls: ps(attempt) }));
  const ours = recorded(ps(9), attempts);
  expect(claimCalls(ours, [entry('a', { calls: ps(1, 2) })])).toEqual(ours);
});

test('nothing moves where a hook ran, or to a test of another run', () => {
  const hooked = recorded(ps(1), [entry('b', { run_id: 'r', spans: [] })]);
  expect(claimCalls(hooked, [entry('a', { calls: ps(1) })])).toEqual(hooked);
  expect(claimCalls(recorded(ps(1)), [entry('a', { run_id: 'other', calls: ps(1) })])).toEqual(recorded(ps(1)));
});

test('a suite that polls very often has all its calls claimed', () => {
  const calls = Array.from({ length: 50_000 }, (_, index) => call('docker ps', (index % 997) / 1000));
  const { tests, shared } = claimCalls(recorded(calls), [entry('a', { calls })]);
  expect([callsOf(...tests).length, shared]).toEqual([calls.length, []]);
});
