// Made-up suites whose steps follow one another, and the verdict on them.
import { compareWith } from '../../../src/analysis/compare/regression.js';
import type { Activity, Call } from '../../../src/model/kinds.js';
import type { Entry, Profile, Run } from '../../../src/model/profile.js';
import { call, entry, profile, run, sleep } from '../support/profiles.js';

/** A number is time in the test's own code. */
export type Step = Activity | number;

export function docker(operation: string, seconds: number, more: Partial<Call> = {}): Call {
  return call(`docker ${operation} box`, seconds, { operation, caller: { path: 'helpers.py', line: 5 }, ...more });
}

export const exec = (seconds: number) => docker('exec', seconds);
export const boot = (seconds = 2) => docker('run', seconds);
export const nap = (seconds: number, line = 9) =>
  sleep(seconds, { caller: { path: 'test_a.py', line }, seen_by: ['pytest'] });

/** `probe` is tried `tries` times, a tenth of a second apart. */
export function poll(tries: number, probe: Call, failure = 1): Step[] {
  const retries = Array.from({ length: tries - 1 }, () => [{ ...probe, returncode: failure }, nap(0.1, 20)]);
  return [...retries.flat(), probe];
}

export function timed(name: string, steps: readonly Step[], more: Partial<Entry> = {}): Entry {
  let clock = 0;
  const activities = steps.flatMap((step) => {
    const start_s = clock;
    clock += typeof step === 'number' ? step : step.duration_s;
    return typeof step === 'number' ? [] : { ...step, start_s };
  });
  return entry(name, {
    run_id: 'run',
    outcome: 'passed',
    spans: [{ start_s: 0, duration_s: clock }],
    activities,
    ...more,
  });
}

export function fixture(name: string, steps: readonly Step[]): Entry {
  const { spans = [], outcome: _none, ...rest } = timed(name, steps);
  return {
    ...rest,
    role: 'fixture',
    scope: 'session',
    spans: spans.map((span) => ({ ...span, phase: 'setup', fixture: name })),
  };
}

export function outside(steps: readonly Step[]): Entry {
  return timed('outside any test', steps, { role: 'outside', spans: undefined, outcome: undefined });
}

export function suite(entries: readonly Entry[], more: Partial<Run> = {}): Profile {
  const elapsed_s = entries.flatMap(({ spans = [] }) => spans).reduce((sum, span) => sum + span.duration_s, 0);
  return profile({
    runs: [run('run', { recorders: ['cli', 'pytest'], elapsed_s, ...more })],
    tests: entries.filter(({ role }) => role === 'test'),
    shared: entries.filter(({ role }) => role !== 'test'),
  });
}

/** A suite of the one test `a`. */
export const single = (...steps: Step[]) => suite([timed('a', steps)]);

/** A suite of `count` equal tests. */
export function several(count: number, steps: readonly Step[], ...others: Entry[]): Profile {
  return suite([...Array.from({ length: count }, (_, index) => timed(`t${index}`, steps)), ...others]);
}

export const verdict = (current: Profile, ...baselines: Profile[]) => compareWith(current, baselines, 'main');

/** Each as `name direction: explanation`. */
export function changes(current: Profile, ...baselines: Profile[]): string[] {
  return verdict(current, ...baselines).changes.map(
    ({ name, direction, explanation }) => `${name} ${direction}: ${explanation}`,
  );
}
