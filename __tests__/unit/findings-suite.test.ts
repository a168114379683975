import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/analysis/analysis.js';
import { between, lineOf, recorded } from './support/findings.js';
import { call, callsOf, entry, legacy } from './support/profiles.js';

describe('repeated-build', () => {
  test.for([
    { suite: 'build_repeated', line: '"build"', evidence: 'built 2 times by 2 workers' },
    { suite: 'build_api', line: 'images.build', evidence: 'built 2 times with' },
  ])('saves the shorter of two builds: $suite', ({ suite, line, evidence }) => {
    const { findings, entries } = recorded(suite);
    const builds = callsOf(...entries).filter(({ operation }) => operation === 'build');
    expect(findings).toMatchObject([
      {
        rule: 'repeated-build',
        saving_s: expect.closeTo(Math.min(...builds.map(({ duration_s }) => duration_s))),
        location: lineOf(`${suite}.py`, line),
        evidence: expect.stringContaining(evidence),
      },
    ]);
  });

  test('leaves alone other build arguments, and a test that builds twice', () => {
    const { findings, entries } = recorded('build_near_misses');
    expect(callsOf(...entries).filter(({ duration_s }) => duration_s > 1)).toHaveLength(4);
    expect(findings).toEqual([]);
  });

  // Not recorded, since the tests have no registry.
  test('counts pulls, but not one that failed', () => {
    const pulls = (name: string, seconds: number, returncode = 0) =>
      entry(name, { calls: [call('docker pull redis:7', seconds, { operation: 'pull', returncode })] });
    expect(analyse(legacy(pulls('a', 2), pulls('b', 9), pulls('c', 4, 1))).findings).toMatchObject([
      { rule: 'repeated-build', title: 'Pull `redis:7` once', saving_s: 2 },
    ]);
  });
});

describe('straggler', () => {
  test('saves what an even split would: five tests of 1 s take 4 s, and could take 2.5 s', () => {
    expect(recorded('straggler').findings).toMatchObject([
      { rule: 'straggler', saving_s: between(1.4, 1.6), time: 'elapsed', location: { path: 'file_long.py' } },
    ]);
  });

  test.for([
    { name: 'straggler_even', workers: 2 },
    { name: 'straggler_serial', workers: 1 },
  ])('does not fire on $name', ({ name, workers }) => {
    expect(recorded(name)).toMatchObject({ findings: [], breakdown: { workers } });
  });
});

describe('emulation and leaked-container', () => {
  const UNSIZED = { saving_s: null, saving_kind: 'not_sized' };

  test('name the line that made the container, and give no figure', () => {
    expect(recorded('unsized').findings).toMatchObject([
      {
        ...UNSIZED,
        rule: 'emulation',
        location: lineOf('unsized.py', '"/bin/true"'),
        evidence: expect.stringContaining('`s390x`'),
      },
      {
        ...UNSIZED,
        rule: 'leaked-container',
        location: lineOf('unsized.py', 'box-leaked'),
        evidence: expect.stringContaining('`box-leaked`, made by `unsized.py::test_leaks`'),
      },
    ]);
  });

  test('leave alone native images, and containers that were removed or have exited', () => {
    const { findings, profile } = recorded('unsized_near_misses');
    expect(profile.containers.map(({ left_behind }) => left_behind)).toEqual([false, true]);
    expect(findings).toEqual([]);
  });

  test('a suite that was ended from outside is not blamed for a leak', () => {
    const { facts } = recorded('unsized');
    const runs = facts.runs.map((run) => ({ ...run, interrupted: { reason: 'timeout' as const, at_s: 9 } }));
    expect(analyse({ ...facts, runs }).findings).toMatchObject([{ rule: 'emulation' }]);
  });
});
