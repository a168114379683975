import { describe, expect, test } from 'vitest';
import { median, sumBy } from '../../src/model/collections.js';
import type { Entry } from '../../src/model/profile.js';
import { about, allButTheLargest, lineOf, recorded, secondsOf, testsNamed } from './support/findings.js';

function inFixture({ spans = [], calls }: Entry): number {
  const setUp = spans.find(({ fixture, phase }) => fixture !== undefined && phase === 'setup');
  const ready = (setUp?.start_s ?? NaN) + (setUp?.duration_s ?? NaN);
  return ready - (calls[0]?.start_s ?? NaN) + secondsOf(calls.filter(({ phase }) => phase === 'teardown'));
}

/** These tests boot, run `sleep 0.5` as their own work, and end with the removal. */
function inTest({ calls }: Entry): number {
  const lastProbe = calls[calls.findIndex(({ argv }) => argv.endsWith('sleep 0.5')) - 1];
  const ready = (lastProbe?.start_s ?? NaN) + (lastProbe?.duration_s ?? NaN);
  return ready - (calls[0]?.start_s ?? NaN) + secondsOf(calls.slice(-1));
}

describe('repeated-boot: a container for each test', () => {
  test.for([
    { suite: 'boot_per_test', tests: 'reads', line: 'with box(', costOf: inFixture, times: 3 },
    { suite: 'boot_api', tests: 'reads', line: 'detach=True', costOf: inFixture, times: 3 },
    { suite: 'boot_compose', tests: 'reads', line: '"up"', costOf: inFixture, times: 4 },
    { suite: 'boot_in_test', tests: 'works', line: 'with box(', costOf: inTest, times: 3 },
    { suite: 'boot_api', tests: 'creates_then_starts', line: 'containers.create', costOf: inTest, times: 3 },
  ])('saves all boots but one, with wait and removal: $suite, $tests', ({ suite, tests, line, costOf, times }) => {
    const analysis = recorded(suite);
    const finding = analysis.findings.find(({ location }) => location === lineOf(`${suite}.py`, line));
    expect(finding).toMatchObject({
      rule: 'repeated-boot',
      saving_s: about(allButTheLargest(testsNamed(analysis, tests).map(costOf))),
      saving_kind: 'estimate',
      evidence: expect.stringContaining(`started ${times} times with the same options`),
      fix: expect.stringMatching(/docker-test-profile harness.*tests that only read/),
    });
    expect(finding?.stretches.filter(({ entry }) => !entry.name.includes(tests))).toEqual([]);
  });

  test('is found in a shell script, which has no lines or fixtures', () => {
    const analysis = recorded('shell');
    expect(analysis.findings[0]).toMatchObject({
      rule: 'repeated-boot',
      saving_s: about(allButTheLargest(testsNamed(analysis, 'reads').map(inTest))),
      location: 'shell.sh',
      fix: expect.not.stringContaining('harness'),
    });
  });

  test('leaves each worker a boot', () => {
    const analysis = recorded('boot_on_two_workers');
    const { tests } = analysis.profile;
    const workers = new Set(tests.map(({ worker }) => worker));
    const savedBy = (worker?: string) => allButTheLargest(tests.filter((one) => one.worker === worker).map(inFixture));
    expect(workers.size).toBe(2);
    expect(analysis.findings).toMatchObject([{ saving_s: about(sumBy(workers, savedBy)), time: 'summed' }]);
  });
});

describe('repeated-boot: throwaway containers', () => {
  test.for(['boot_throwaway', 'boot_api'])('saves the boots, less one and the execs: %s', (suite) => {
    const analysis = recorded(suite);
    const boots = testsNamed(analysis, 'test_probes').map(({ name, calls }) => {
      const running = analysis.profile.containers.find(({ owner }) => owner === name)?.running_s ?? NaN;
      const last = calls.at(-1);
      return (last?.start_s ?? NaN) + (last?.duration_s ?? NaN) - (calls[0]?.start_s ?? NaN) - running;
    });
    const execs = analysis.entries.flatMap(({ calls }) => calls).filter(({ argv }) => /exec\/\w+\/start/.test(argv));
    const exec = execs.length > 0 ? median(execs.map(({ duration_s }) => duration_s)) : median(boots) / 4;
    expect(analysis.findings.filter(({ title }) => title.includes('throwaway'))).toMatchObject([
      {
        rule: 'repeated-boot',
        // The gaps between an SDK's requests add up.
        saving_s: expect.closeTo(sumBy(boots, Number) - median(boots) - 12 * exec, 0),
        location: lineOf(`${suite}.py`, '"echo"'),
        evidence: expect.stringContaining('12 times for one command each'),
      },
    ]);
  });
});

test('repeated-boot leaves alone other options, restarts, stops, copies, wide fixtures, clusters and slow commands', () => {
  const { findings, profile } = recorded('boot_near_misses');
  expect(profile.containers).toHaveLength(14);
  expect(findings).toEqual([]);
});
