// Makes a report of the run so far, and throws it away. Most of a small report's time goes to compiling our own code,
// and this pays for that while the suite runs, when nobody is waiting.
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { analyse } from '../../analysis/analysis.js';
import { MachineLoad } from '../../record/sampler/machine-load.js';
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
/** A rehearsal takes one core, and V8's compiler and collector most of another. */
const SPARE_CORES = 1.8;
/** A suite that polls is idle between its tries, and must not seem so for a whole look. */
const LOOK_MS = 1000;

async function rehearse(workspace: Workspace, host: Host): Promise<void> {
  const { parseJournal, readJournal } = await loadJournalReader();
  const { label, redactor, options } = host;
  const lines = parseJournal(workspace.lines());
  await findSecretsInEnvFiles(lines, options['working-directory']);
  const root = repositoryRoot(options['working-directory']);
  const analysis = analyse(readJournal(lines, { root, label, redactor, readSource }));
  for (const [, chunks] of renderFiles(analysis, host)) Array.from(chunks);
}

/** Work that came at a fixed time would take a core from the suite, and cost it as much as it saves. */
async function waitForSpareCores(signal: AbortSignal): Promise<void> {
  const load = new MachineLoad();
  try {
    do await sleep(LOOK_MS, undefined, { signal });
    while ((1 - (load.look() ?? 0)) * availableParallelism() < SPARE_CORES);
  } finally {
    load.close();
  }
}

async function rehearseInPauses(workspace: Workspace, host: Host, signal: AbortSignal): Promise<void> {
  for (const ms of AFTER_MS) {
    await sleep(Math.max(0, ms - performance.now()), undefined, { signal });
    await waitForSpareCores(signal);
    if ((tryStat(workspace.journal)?.size ?? Infinity) > LARGEST_JOURNAL_BYTES) return;
    await rehearse(workspace, host);
  }
}

/** Returns what calls off those that are still to come. */
export function startRehearsals(directory: string, host: Host): () => void {
  // V8 would discard the compiled code again while this process is idle.
  setFlagsFromString('--no-flush-bytecode');
  const calledOff = new AbortController();
  rehearseInPauses(new Workspace(directory), host, calledOff.signal).catch(() => undefined);
  return () => calledOff.abort();
}
