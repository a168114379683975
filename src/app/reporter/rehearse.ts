// Makes a report of the run so far, and throws it away. Most of a small report's time goes to compiling our own code,
// and this pays for that while the suite runs, when nobody is waiting.
import { setFlagsFromString } from 'node:v8';
import { analyse } from '../../analysis/analysis.js';
import { Workspace } from '../../record/workspace.js';
import { readSource, repositoryRoot } from '../files/repository.js';
import { tryStat } from '../files/stat.js';
import type { Host } from '../host.js';
import { findSecretsInEnvFiles } from '../secrets/for-report.js';
import { loadJournalReader } from './collect.js';
import { renderFiles } from './report.js';

/** A shorter suite would be kept waiting by the first. The second has more of the run, and so needs more of the code. */
const AFTER_MS = [5000, 15_000];
/** A longer journal would cost more than it saves. */
const LARGEST_JOURNAL_BYTES = 1 << 17;

async function rehearse(directory: string, host: Host): Promise<void> {
  const workspace = new Workspace(directory);
  if ((tryStat(workspace.journal)?.size ?? Infinity) > LARGEST_JOURNAL_BYTES) return;
  const { parseJournal, readJournal } = await loadJournalReader();
  const { label, redactor, options } = host;
  const lines = parseJournal(workspace.lines());
  await findSecretsInEnvFiles(lines, options['working-directory']);
  const root = repositoryRoot(options['working-directory']);
  const analysis = analyse(readJournal(lines, { root, label, redactor, readSource }));
  for (const [, chunks] of renderFiles(analysis, host)) Array.from(chunks);
}

/** Returns what calls off those that are still to come. */
export function startRehearsals(directory: string, host: Host): () => void {
  // V8 would discard the compiled code again while this process is idle.
  setFlagsFromString('--no-flush-bytecode');
  const timers = AFTER_MS.map((ms) => setTimeout(() => void rehearse(directory, host).catch(() => undefined), ms));
  return () => timers.forEach(clearTimeout);
}
