// Every importer passes its facts through here, so that nothing after it sees a secret.
import { type Container, type Entry, listEntries, type Problem, type Profile, type Run } from '../model/profile.js';
import type { Comparison } from '../model/regression.js';
import { findSecrets, type Redactor } from './redactor.js';

type TextKey<T> = { [K in keyof T]-?: string extends T[K] ? K : never }[keyof T];

/** Masks in place: importers own what they pass, and a copy of a million calls is costly. */
function maskNames<T>(item: T, keys: readonly TextKey<T>[], redactor: Redactor): T {
  for (const key of keys) {
    const value = item[key];
    if (typeof value === 'string') item[key] = redactor.name(value) as T[TextKey<T>];
  }
  return item;
}

export function redactEntry(entry: Entry, redactor: Redactor): Entry {
  for (const call of entry.calls) {
    call.argv = redactor.command(call.argv);
    if (call.targets) call.targets = call.targets.map((target) => redactor.name(target));
    maskNames(call, ['operation', 'image', 'fixture', 'caller', 'origin'], redactor);
  }
  for (const sleep of entry.sleeps) maskNames(sleep, ['fixture', 'caller', 'origin'], redactor);
  for (const span of entry.spans ?? []) maskNames(span, ['fixture'], redactor);
  return maskNames(entry, ['name', 'run_id', 'file', 'location', 'worker', 'scope'], redactor);
}

export function redactContainer(container: Container, redactor: Redactor): Container {
  return maskNames(
    container,
    ['id', 'run_id', 'name', 'image', 'architecture', 'owner', 'fixture', 'location'],
    redactor,
  );
}

function redactComparison(comparison: Comparison, redactor: Redactor): Comparison {
  const { changes, added, removed } = comparison;
  for (const unit of [...changes, ...added, ...removed]) maskNames(unit, ['name'], redactor);
  for (const change of changes) change.explanation = redactor.message(change.explanation);
  return maskNames(comparison, ['against'], redactor);
}

function redactRun(run: Run, redactor: Redactor): Run {
  const command = run.command === null ? null : redactor.command(run.command);
  const recorders = run.recorders.map((recorder) => redactor.name(recorder));
  const keys = ['id', 'arch', 'signal', 'started_at', 'engine_arch', 'commit', 'job', 'job_variant'] as const;
  const baseline = run.baseline && { baseline: redactComparison(run.baseline, redactor) };
  return maskNames({ ...run, command, recorders, ...baseline }, keys, redactor);
}

export function redactProblem(problem: Problem, redactor: Redactor): Problem {
  return { ...problem, code: redactor.name(problem.code), message: redactor.message(problem.message) };
}

/**
 * A password that one command names is also masked wherever else in the profile it stands. A command in which the
 * patterns find nothing now need not be searched with them again.
 */
export function learnSecrets(profile: Profile, known: Redactor): Redactor {
  const named = new Set<string>();
  const suspect = new Set<string>();
  const learn = (command: string): void => {
    for (const { value, certain } of findSecrets(command)) {
      suspect.add(command);
      if (certain) named.add(value);
    }
  };
  for (const run of profile.runs) learn(run.command ?? '');
  for (const entry of listEntries(profile)) for (const call of entry.calls) learn(call.argv);
  return known.knowing([...named]).suspecting(suspect);
}

export function redactProfile(profile: Profile, redactor: Redactor): Profile {
  return {
    ...profile,
    runs: profile.runs.map((run) => redactRun(run, redactor)),
    tests: profile.tests.map((entry) => redactEntry(entry, redactor)),
    shared: profile.shared.map((entry) => redactEntry(entry, redactor)),
    containers: profile.containers.map((container) => redactContainer(container, redactor)),
    problems: profile.problems.map((problem) => redactProblem(problem, redactor)),
  };
}
