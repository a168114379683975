import { describe, expect, test } from 'vitest';
import { between, lineOf, recorded, secondsOf, testsNamed } from './support/findings.js';

/** How long these tests took by their runner's own clock. */
const timeOf = (suite: string, tests: string): number =>
  secondsOf(testsNamed(recorded(suite), tests).flatMap(({ spans = [] }) => spans));

describe('repeated-boot: a container for each test', () => {
  // Each container takes `boot` seconds to get ready, and each test then works for `work` seconds.
  test.for([
    { suite: 'boot_per_test', tests: 'reads', line: 'with box(', times: 3, boot: 0.6, work: 0 },
    { suite: 'boot_api', tests: 'reads', line: 'detach=True', times: 3, boot: 0.8, work: 0 },
    { suite: 'boot_compose', tests: 'reads', line: '"up"', times: 4, boot: 0.35, work: 0 },
    { suite: 'boot_in_test', tests: 'works', line: 'with box(', times: 3, boot: 0.6, work: 0.6 },
    { suite: 'boot_api', tests: 'creates_then_starts', line: 'containers.create', times: 3, boot: 0.8, work: 0.5 },
  ])('saves all boots but one, and none of the work: $suite, $tests', ({ suite, tests, line, times, boot, work }) => {
    const place = lineOf(`${suite}.py`, line);
    const finding = recorded(suite).findings.find(({ location }) => location?.line === place.line);
    const mostForOne = timeOf(suite, tests) / times - work;
    expect(finding).toMatchObject({
      rule: 'repeated-boot',
      location: place,
      saving_s: between((times - 1) * Math.max(boot, mostForOne * 0.7), (times - 1) * mostForOne),
      saving_kind: 'estimate',
      evidence: expect.stringContaining(`started ${times} times with the same options`),
      fix: expect.stringMatching(/docker-test-profile harness.*tests that only read/),
    });
    expect(finding?.stretches.filter(({ entry }) => !entry.name.includes(tests))).toEqual([]);
  });

  test('is found in a shell script, which has no lines or fixtures', () => {
    expect(recorded('shell').findings[0]).toMatchObject({
      rule: 'repeated-boot',
      saving_s: between(2 * 0.8, 2 * 1.3),
      location: { path: 'shell.sh' },
      fix: expect.not.stringContaining('harness'),
    });
  });

  test('leaves each worker a boot', () => {
    const forOne = timeOf('boot_on_two_workers', 'reads') / 6;
    expect(recorded('boot_on_two_workers').findings).toMatchObject([
      { saving_s: between(3.2 * forOne, 4 * forOne), time: 'summed' },
    ]);
  });
});

test.for(['boot_throwaway', 'boot_api'])(
  'repeated-boot saves most of the time of throwaway containers: %s',
  (suite) => {
    const time = timeOf(suite, 'test_probes');
    expect(recorded(suite).findings.filter(({ title }) => title.includes('throwaway'))).toMatchObject([
      {
        rule: 'repeated-boot',
        saving_s: between(time * 0.4, time * 0.8),
        location: lineOf(`${suite}.py`, '"echo"'),
        evidence: expect.stringContaining('12 times for one command each'),
      },
    ]);
  },
);

test('repeated-boot leaves alone other options, restarts, stops, copies, wide fixtures, clusters and slow commands', () => {
  const { findings, profile } = recorded('boot_near_misses');
  expect(profile.containers).toHaveLength(14);
  expect(findings).toEqual([]);
});
