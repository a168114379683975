// What a runner's main process does once before all tests and once after them. Both go to one entry.
import type { Phase } from '../../model/profile.js';
import { ignoreErrors, type Journal } from './journal.js';

/** Returns what ends the span. */
export function openRunFixture(journal: Journal, runner: string, phase: Phase, name = 'globalSetup'): () => void {
  const { runsTests } = journal;
  journal.nameRunner(runner);
  const id = journal.open({ kind: 'fixture', scope: 'run', name, phase });
  return () => {
    journal.end(id);
    journal.runsTests = runsTests;
  };
}

/** `start` calls an async function of the runner's. */
export function timeGlobalSetup(journal: Journal, runner: string, phase: Phase, start: () => unknown): unknown {
  const close = ignoreErrors(() => openRunFixture(journal, runner, phase));
  return Promise.resolve(start()).finally(() => ignoreErrors(() => close?.()));
}
