// The tests of result files. They own what happened while their own code ran.
import { orderProcesses, type ProcessResults, type WorkerNames } from '../model/test-results.js';
import { findRunner } from '../runners/index.js';
import type { ActiveProcess, Entries } from './entries.js';
import type { Journal } from './journal.js';

/** Workers and processes are numbered on from those that the hooks saw. */
interface Numbering {
  workers: WorkerNames;
  nextProcess: () => number;
}

export function addResultTests(
  results: readonly ProcessResults[],
  journal: Journal,
  entries: Entries,
  { workers, nextProcess }: Numbering,
): ActiveProcess[] {
  return orderProcesses(results).flatMap((process, number) => {
    const worker = workers.take(journal.fromEpoch(process));
    const ranBy = { worker, runner: process.runner, process: nextProcess() };
    return process.tests.flatMap((test, index) => {
      const [whole, own] = [journal.fromEpoch(test), test.spans.map((span) => journal.fromEpoch(span))];
      const outcome = journal.wasInterrupted(whole) ? 'unfinished' : test.outcome;
      const head = { name: test.name, ...ranBy, outcome, spans: own.map((span) => journal.timing(span)) };
      const kinds = findRunner(process.runner)?.measures ?? ['call'];
      const entry = entries.get(`result ${number} ${index}`, { ...head, role: 'test' }, kinds);
      return own.map((span) => ({ ...span, runningAt: () => [{ entry, until: whole.end }] }));
    });
  });
}
