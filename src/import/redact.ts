// Every importer passes its facts through here, so that nothing after it sees a secret.
import type { Container, Entry, Problem, Run } from '../model/profile.js';
import type { Redactor } from '../model/redaction.js';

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
  return maskNames(entry, ['name', 'file', 'location', 'worker', 'scope'], redactor);
}

export function redactContainer(container: Container, redactor: Redactor): Container {
  return maskNames(container, ['name', 'image', 'owner', 'fixture', 'location'], redactor);
}

export function redactRun(run: Run, redactor: Redactor): Run {
  return { ...run, command: run.command === null ? null : redactor.command(run.command) };
}

/** Piece by piece, so that a mask cannot swallow the backtick that ends a quotation. */
export function redactMessage(message: string, redactor: Redactor): string {
  return message
    .split('`')
    .map((piece) => redactor.name(piece))
    .join('`');
}

export function redactProblem(problem: Problem, redactor: Redactor): Problem {
  return { ...problem, message: redactMessage(problem.message, redactor) };
}
