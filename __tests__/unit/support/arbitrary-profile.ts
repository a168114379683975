// Arbitrary profiles with every field that the format has.
import fc from 'fast-check';
import type { Call, Container, Entry, Problem, Profile, Run, Sleep } from '../../../src/model/profile.js';
import type { Comparison } from '../../../src/model/regression.js';

const seconds = fc.nat(100_000_000).map((microseconds) => microseconds / 1e6);
const small = fc.integer({ min: 1, max: 3 });
const flag = fc.boolean();
const phase = fc.constantFrom('setup', 'call', 'teardown');

function few<T>(item: fc.Arbitrary<T>): fc.Arbitrary<T[]> {
  return fc.array(item, { maxLength: 3 });
}

function record<R, O>(
  required: { [K in keyof R]: fc.Arbitrary<R[K]> },
  optional: { [K in keyof O]: fc.Arbitrary<O[K]> },
): fc.Arbitrary<R & Partial<O>> {
  return fc
    .tuple(fc.record<R>(required), fc.record<O, never>(optional, { requiredKeys: [] }))
    .map(([always, sometimes]) => ({ ...always, ...sometimes }) as R & Partial<O>);
}

function arbitraryComparison(text: fc.Arbitrary<string>): fc.Arbitrary<Comparison> {
  const unit = { name: text, kind: fc.constantFrom('test', 'fixture', 'other', 'suite') };
  const times = { before_s: seconds, after_s: seconds };
  const change = fc.record({
    ...unit,
    ...times,
    direction: fc.constantFrom('slower', 'faster'),
    cause: fc.constantFrom('calls', 'call-speed', 'sleep', 'test-code'),
    explanation: text,
  });
  return fc.record({
    against: text,
    baselines: small,
    measure: fc.constantFrom('elapsed', 'docker and sleep', 'docker'),
    ...times,
    runner_factor: small,
    regressions: fc.nat(3),
    changes: few(change),
    added: few(fc.record({ ...unit, seconds })),
    removed: few(fc.record({ ...unit, seconds })),
  });
}

/** `text` fills every field that holds free text. */
export function arbitraryProfile(text: fc.Arbitrary<string>): fc.Arbitrary<Profile> {
  const runId = fc.constantFrom('run-1', 'run-2');
  const activity = { start_s: seconds, phase, fixture: text, caller: text, origin: text, unfinished: flag };
  const call: fc.Arbitrary<Call> = record(
    {
      type: fc.constant('docker'),
      argv: text,
      operation: fc.oneof(fc.constantFrom('run', 'exec', 'stop', '__proto__'), text.filter(Boolean)),
      returncode: fc.constantFrom(0, 1, -9, null),
      duration_s: seconds,
    },
    {
      ...activity,
      status: fc.constantFrom(200, 404),
      stream: flag,
      image: text,
      targets: few(text),
      options_id: small,
      grace_s: seconds,
      detached: flag,
    },
  );
  const sleep: fc.Arbitrary<Sleep> = record({ type: fc.constant('sleep'), duration_s: seconds }, activity);
  const always = { name: text, calls: few(call), sleeps: few(sleep), calls_measured: flag, sleeps_measured: flag };
  const sometimes = {
    run_id: runId,
    file: text,
    location: text,
    worker: text,
    attempt: small,
    calls_gap: fc.constantFrom('concurrent', 'bypassed'),
    sleeps_gap: fc.constant('concurrent'),
    outcome: fc.constantFrom('passed', 'failed', 'skipped', 'unfinished'),
    spans: few(record({ start_s: seconds, duration_s: seconds }, { phase, fixture: text })),
  };
  const test: fc.Arbitrary<Entry> = record(always, sometimes);
  const shared: fc.Arbitrary<Entry> = record(
    { ...always, kind: fc.constantFrom('fixture', 'collection', 'file', 'outside') },
    { ...sometimes, scope: text },
  );
  const container: fc.Arbitrary<Container> = record(
    {
      id: text,
      run_id: runId,
      name: text,
      image: text,
      owner: text,
      created_s: seconds,
      lifetime_s: seconds,
      stops: few(fc.record({ start_s: seconds, duration_s: seconds, killed: flag })),
      killed: flag,
      left_behind: flag,
      left_running: flag,
    },
    {
      fixture: text,
      location: text,
      architecture: text,
      started_s: seconds,
      time_to_healthy_s: seconds,
      health_probes: small,
      health_start_period: flag,
    },
  );
  const run: fc.Arbitrary<Run> = record(
    {
      id: runId,
      arch: text,
      command: fc.option(text),
      exit_code: fc.constantFrom(0, 1, null),
      signal: fc.option(text, { freq: 2 }),
      elapsed_s: fc.option(seconds),
      recorders: few(fc.oneof(fc.constant('cli'), text)),
    },
    {
      started_at: text,
      interrupted: fc.record({ reason: fc.constantFrom('timeout', 'cancel'), at_s: seconds }),
      engine_arch: text,
      unexplained_containers: small,
      commit: text,
      attempt: small,
      job: text,
      job_variant: text,
      baseline: arbitraryComparison(text),
    },
  );
  const problem: fc.Arbitrary<Problem> = fc.record({
    code: text,
    level: fc.constantFrom('warning', 'note'),
    message: text,
  });
  return fc.record({
    runs: fc.uniqueArray(run, { selector: ({ id }) => id, maxLength: 2 }),
    tests: few(test),
    shared: few(shared),
    containers: few(container),
    problems: few(problem),
  });
}
