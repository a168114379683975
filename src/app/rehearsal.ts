// Code that runs for the first time is several times slower. So the reporter makes a report of the run so far, and
// throws it away, while the suite still runs. The real one then keeps the job waiting for less.
import { analyse } from '../analysis/analysis.js';
import { ignoreErrors } from '../model/errors.js';
import { Workspace } from '../record/workspace.js';
import { loadJournalReader } from './collect.js';
import { tryStat } from './find-files.js';
import { type Host, labelFor, redactorFor } from './host.js';
import type { Options } from './options.js';
import { renderFiles } from './report.js';
import { readSource, repositoryRoot } from './repository.js';

/** By then most suites have made calls and have slept. */
const AFTER_MS = 8000;
/** A larger run warms the code up by itself. */
const LARGEST_JOURNAL_BYTES = 256 * 1024;

/** Resolves once the journal's reader is loaded, with what calls the rehearsal off. */
export async function planRehearsal(directory: string, options: Options, host: Host): Promise<() => void> {
  const { parseJournal, readJournal } = await loadJournalReader();
  const rehearse = (): void => {
    const workspace = new Workspace(directory);
    if ((tryStat(workspace.journal)?.size ?? Infinity) > LARGEST_JOURNAL_BYTES) return;
    const [root, label] = [repositoryRoot(options['working-directory']), labelFor(options, host)];
    const context = { root, label, redactor: redactorFor(options, host), readSource };
    const analysis = analyse(readJournal(parseJournal(workspace.lines()), context));
    for (const [, render] of renderFiles(analysis, host)) Array.from(render());
  };
  const timer = setTimeout(() => ignoreErrors(rehearse), AFTER_MS);
  return () => clearTimeout(timer);
}
