import { describe, expect, test } from 'vitest';
import { costSeconds } from '../../src/analysis/totals.js';
import { sumBy } from '../../src/model/collections.js';
import { between, foundBy, lineOf, recorded, rulesIn, secondsOf, testsNamed } from './support/findings.js';

/** How long these tests took by their runner's own clock. */
const timeOf = (suite: string, tests: string): number =>
  secondsOf(testsNamed(recorded(suite), tests).flatMap(({ spans = [] }) => spans));

describe('repeated-boot: a container for each test', () => {
  // Each container takes `boot` seconds to get ready, and each test then works for `work` seconds.
  test.for([
    { suite: 'boot_per_test', tests: 'reads', line: 'with box(', times: 3, boot: 0.6, work: 0 },
    { suite: 'boot_compose', tests: 'reads', line: '"up"', times: 4, boot: 0.35, work: 0 },
    { suite: 'boot_in_test', tests: 'works', line: 'with box(', times: 3, boot: 0.6, work: 0.6 },
  ])('saves all boots but one, and none of the work: $suite, $tests', ({ suite, tests, line, times, boot, work }) => {
    const [finding] = recorded(suite).findings;
    const mostForOne = timeOf(suite, tests) / times - work;
    expect(finding).toMatchObject({
      rule: 'repeated-boot',
      location: lineOf(`${suite}.py`, line),
      elapsed_saving_s: between((times - 1) * Math.max(boot, mostForOne * 0.7), (times - 1) * mostForOne),
      saving_kind: 'estimate',
      evidence: expect.stringContaining(`started ${times} times with the same configuration`),
      fix: expect.stringMatching(/scope="module".*tests that only read/),
    });
    expect(finding?.stretches.filter(({ entry }) => !entry.name.includes(tests))).toEqual([]);
  });

  test("is one finding for the API's two ways to start one, and leaves out the test that restarts it", () => {
    const [finding] = recorded('boot_api').findings;
    // Two boots of three go in each of the two tests, and the second test also works for 0.5 s.
    const most = ((timeOf('boot_api', 'reads') + timeOf('boot_api', 'creates_then_starts') - 3 * 0.5) * 2) / 3;
    expect(finding).toMatchObject({
      rule: 'repeated-boot',
      elapsed_saving_s: between(Math.max(4 * 0.8, most * 0.7), most),
      location: lineOf('boot_api.py', 'detach=True'),
      related: [{ role: 'same', location: lineOf('boot_api.py', 'containers.create') }],
    });
    expect(finding?.tests.map((name) => /test_(\w+)/.exec(name)?.[1])).toEqual([
      ...Array<string>(3).fill('reads'),
      ...Array<string>(3).fill('creates_then_starts'),
    ]);
  });

  test('is found in a shell script, which has no lines or fixtures', () => {
    expect(recorded('shell').findings[0]).toMatchObject({
      rule: 'repeated-boot',
      saving_s: between(2 * 0.8, 2 * 1.3),
      location: { path: 'shell.sh' },
      fix: expect.stringContaining('before it is first needed'),
    });
  });

  test('leaves each worker a boot, and the clock gains what one worker does', () => {
    const forOne = timeOf('boot_on_two_workers', 'reads') / 6;
    expect(recorded('boot_on_two_workers').findings).toMatchObject([
      { saving_s: between(3.2 * forOne, 4 * forOne), elapsed_saving_s: between(1.6 * forOne, 2.1 * forOne) },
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
  const analysis = recorded('boot_near_misses');
  expect(analysis.profile.containers).toHaveLength(14);
  expect(rulesIn(analysis)).toEqual([]);
});

test('repeated-boot tells apart containers that differ in a variable, an env file or a mounted file', () => {
  const analysis = recorded('boot_unlike');
  expect(analysis.profile.containers).toHaveLength(15);
  expect(rulesIn(analysis)).toEqual([]);
});

test.for(['keeps_it_alive', 'kills_then_removes', 'ends_it_as_testcontainers_does', 'leaves_it_to_a_reaper'])(
  'repeated-boot saves two of three boots for a test that %s',
  (tests) => {
    const [finding] = foundBy('repeated-boot', recorded('boot_alike'));
    const own = finding?.stretches.filter(({ entry }) => entry.name.includes(tests)) ?? [];
    const later = new Set(own.map(({ entry }) => entry));
    expect(later.size).toBe(2);
    expect(sumBy(own, ({ start, end }) => end - start)).toEqual(between(2 * 0.6, sumBy(later, costSeconds)));
  },
);

describe('an entrypoint of 1 s', () => {
  const analysis = recorded('boot_entrypoint');

  test('is start-up, whether or not the script after it lasts long enough to be seen', () => {
    expect(analysis.profile.containers.map(({ entrypoint_s }) => entrypoint_s)).toEqual(
      Array(4).fill(between(0.9, 1.3)),
    );
  });

  test('is saved by sharing', () => {
    expect(analysis.findings[0]).toMatchObject({
      rule: 'repeated-boot',
      elapsed_saving_s: between(2, 3),
      fix: expect.stringContaining('`docker exec`'),
    });
  });
});

test('a retry that runs out after a server has answered is no part of its boot', () => {
  const analysis = recorded('poll_late_retry');
  expect(analysis.lives.map(({ ready }) => ready)).toEqual(Array(2).fill({ by: 'port', seconds: between(0, 0.5) }));
  expect(sumBy(foundBy('repeated-boot', analysis), ({ saving_s }) => saving_s ?? 0)).toBeLessThan(2);
  expect(analysis.findings[0]).toMatchObject({
    title: expect.stringContaining('never succeeds'),
    location: lineOf('poll_late_retry.py', 'sleep(0.3)'),
    elapsed_saving_s: between(2.9, 3.3),
  });
});
