import { describe, expect, test } from 'vitest';
import type { Profile } from '../../../src/model/profile.js';
import { box, watchRun } from '../support/containers.js';
import { command, hooked, test as testCase } from '../support/journals.js';
import { changes, docker, exec, suite, timed } from './suites.js';

/** One test, whose database takes this long to turn healthy. */
function booting(seconds: number): Profile {
  const up = command('docker compose up --wait', 0, seconds);
  const db = box('db', { created: 0.1, started: 0.2, healthy: seconds }, 'db');
  return watchRun(seconds, [hooked('pytest'), testCase('a', 0, seconds), up, db]).facts;
}

test('a comparison names the cause and its service', () => {
  expect(changes(booting(12), booting(2), booting(2))).toEqual([
    'a slower: more time waiting for `db` to start: 12.0 s, was 2.0 s',
  ]);
});

describe('a baseline from the first release', () => {
  const released = suite([timed('a', [exec(1), docker('logs', 9, { stream: true })])]);

  test('raises no alarm over a call that it took for a stream', () => {
    const now = suite([timed('a', [exec(1), docker('logs', 9)])], { watched: ['pull', 'idle'] });
    expect(changes(now, released, released)).toEqual([]);
  });

  test('still shows a test that got slower', () => {
    const now = suite([timed('a', [exec(21), docker('logs', 9)])], { watched: ['pull', 'idle'] });
    expect(changes(now, released, released)).toEqual([expect.stringContaining('a slower: slower calls: `exec`')]);
  });
});
