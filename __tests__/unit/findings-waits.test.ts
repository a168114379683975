import { describe, expect, test } from 'vitest';
import { about, between, lineOf, recorded, secondsOf, testsNamed } from './support/findings.js';
import { callsOf, sleepsOf } from './support/profiles.js';

describe('stop-timeout', () => {
  test.for([
    { suite: 'stop_cli', seconds: 5, line: '"stop"', evidence: '2 stops sat out a grace period of up to 3.0 s' },
    { suite: 'stop_api', seconds: 2, line: 'api.stop', evidence: '`stop` sat out a grace period of 2.0 s' },
  ])('saves the grace period that was asked for: $suite', ({ suite, seconds, line, evidence }) => {
    expect(recorded(suite).findings).toMatchObject([
      {
        rule: 'stop-timeout',
        saving_s: about(seconds),
        location: lineOf(`${suite}.py`, line),
        evidence: `${evidence}, and the engine then sent SIGKILL.`,
        fix: expect.stringMatching(/--init.*signal.*rm -f/),
      },
    ]);
  });

  test('counts one wait for services that compose stops side by side', () => {
    expect(recorded('stop_compose').findings).toMatchObject([
      {
        rule: 'stop-timeout',
        saving_s: about(2),
        location: lineOf('stop_compose.py', '"down"'),
        evidence: expect.stringContaining('`compose down` sat out a grace period of 2.0 s'),
      },
    ]);
  });

  test('goes by the length of the call without events, and then claims no SIGKILL', () => {
    expect(recorded('stop_cli_without_events').findings).toMatchObject([
      { saving_s: 3, location: lineOf('stop_cli.py', '"stop"'), evidence: '`stop` sat out a grace period of 3.0 s.' },
      { saving_s: 2, location: lineOf('stop_cli.py', '"restart"') },
    ]);
  });

  test.for(['stop_near_misses', 'stop_near_misses_without_events'])(
    'leaves alone a handled signal, a slow shutdown and `-t 0`: %s',
    (name) => {
      const analysis = recorded(name);
      expect(callsOf(...testsNamed(analysis, 'slowly'))[1]?.duration_s).toBeGreaterThan(2);
      expect(analysis.findings).toEqual([]);
    },
  );
});

describe('fixed-sleep', () => {
  test('is bounded by the sleeps of each line, also next to a poll or between equal checks', () => {
    const expected = Object.entries({ '0.7': 2.1, '1.6': 1.6, '1.2': 1.2, '0.55': 1.1 });
    expect(recorded('sleep_fixed').findings).toMatchObject(
      expected.map(([length, seconds]) => ({
        rule: 'fixed-sleep',
        saving_s: about(seconds),
        saving_kind: 'upper_bound',
        location: lineOf('sleep_fixed.py', `sleep(${length})`),
      })),
    );
  });

  test("tells a script's fixed sleep from those of its polls", () => {
    expect(recorded('shell').findings.slice(1)).toMatchObject([
      { rule: 'fixed-sleep', saving_s: about(1.5), location: lineOf('shell.sh', 'sleep 1.5') },
    ]);
  });

  test('is not fooled by a comment, another name or a loop that works through a list, and spares a retry', () => {
    const expected = Object.entries({ 'sleep(1.1)': 2.2, 'sleep(0.9)': 1.8, 'wait(1.4)': 1.4 });
    expect(recorded('sleep_disguised').findings).toMatchObject(
      expected.map(([text, seconds]) => ({
        rule: 'fixed-sleep',
        saving_s: about(seconds),
        location: lineOf('sleep_disguised.py', text),
      })),
    );
  });

  test('leaves alone short sleeps, a saving under a second, and polls of one round or without docker', () => {
    const { findings, profile } = recorded('sleep_near_misses');
    expect(profile.tests.filter((one) => secondsOf(sleepsOf(one)) > 1)).toHaveLength(2);
    expect(findings).toEqual([]);
  });
});

describe('slow-poll', () => {
  const analysis = recorded('poll_slow');
  const at = (text: string) =>
    analysis.findings.filter(({ location }) => location?.line === lineOf('poll_slow.py', text).line);

  // The containers get ready 1 s before the probe that passes.
  test.for([
    { interval: 2, late: 2 },
    { interval: 3, late: 1 },
  ])('saves about what a poll every $interval s came late', ({ interval, late }) => {
    expect(at(`sleep(${interval})`)).toMatchObject([
      { rule: 'slow-poll', saving_s: between(late - 0.5, late + 0.5), saving_kind: 'estimate' },
    ]);
  });

  test('bounds a poll that never succeeds by its deadline of 2 s', () => {
    expect(at('sleep(0.3)')).toMatchObject([
      {
        rule: 'slow-poll',
        saving_s: between(1.9, 2.4),
        saving_kind: 'upper_bound',
        evidence: expect.stringContaining('no probe passed'),
      },
    ]);
  });

  test('leaves alone quick polls through a long boot, and one that ends on a failing probe', () => {
    const { findings, profile } = recorded('poll_near_misses');
    expect(profile.tests.filter((one) => sleepsOf(one).length > 1)).toHaveLength(3);
    expect(findings).toEqual([]);
  });
});

describe('health-interval', () => {
  test('is bounded by the wait for the first check', () => {
    expect(recorded('health_late').findings).toMatchObject([
      {
        rule: 'health-interval',
        saving_s: between(2.9, 3.2),
        saving_kind: 'upper_bound',
        location: lineOf('health_late.py', 'with box('),
      },
    ]);
  });

  test('leaves alone a slow boot, and a late check that nobody waits for', () => {
    const { findings, profile } = recorded('health_near_misses');
    expect(profile.containers.map(({ health_probes }) => health_probes === 1)).toEqual([false, true, true]);
    expect(findings).toEqual([]);
  });
});
