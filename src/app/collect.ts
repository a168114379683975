// Gathers the facts: from the journal of a run, and from profile files.
import { claimCalls } from '../formats/claim-calls.js';
import { merge } from '../model/merge.js';
import { emptyProfile, type Profile, unrecordedRun } from '../model/profile.js';
import { Workspace } from '../record/workspace.js';
import { fileVersion } from './find-files.js';
import { type Host, labelFor, redactorFor } from './host.js';
import type { Options } from './options.js';
import { type FilesRead, mergeFiles, readFiles } from './read-files.js';
import { readSource, repositoryRoot } from './repository.js';
import { findMatchingFiles, inferSnapshot, loadSnapshot, type Snapshot } from './snapshot.js';

export interface Collected {
  profile: Profile;
  /** Whether a suite was run, or files only merged. */
  ran: boolean;
  files: { found: number; read: number; stale: number };
}

/** A run as it is handed to the process that reports it. */
export interface RecordedRun {
  directory: string;
  ownLines: string[];
  before?: Snapshot | undefined;
}

function read(paths: readonly string[], options: Options, host: Host): FilesRead {
  return readFiles(paths, options['working-directory'], redactorFor(options, host), host.progress);
}

/** It brings three parsers, which merging files does not need. */
export const loadJournalReader = () => import('../journal/index.js');

/** Also retires the workspace, since its journal holds unmasked commands. */
export async function collectRun(run: RecordedRun, options: Options, host: Host): Promise<Collected> {
  const { parseJournal, readJournal } = await loadJournalReader();
  const workspace = new Workspace(run.directory, run.ownLines);
  const snapshot = run.before ?? loadSnapshot(workspace);
  let lines;
  try {
    lines = parseJournal(workspace.lines());
  } finally {
    workspace.retire();
  }
  const matching = await findMatchingFiles(options, host);
  const startedAt = Date.parse(lines.find((line) => line.k === 'suite')?.started_at ?? '');
  const before = snapshot ?? inferSnapshot(matching, startedAt);
  // A file that was missing before and still is has not changed either.
  const fresh = matching.filter((path) => before[path] !== fileVersion(path));
  const stale = matching.filter((path) => before[path] !== undefined && before[path] === fileVersion(path));
  const files = read(fresh, options, host);
  const imported = merge([
    ...files.profiles.map(({ profile }) => profile),
    { ...emptyProfile(), problems: files.problems },
  ]);
  const recorded = readJournal(lines, {
    root: repositoryRoot(options['working-directory']),
    label: labelFor(options, host),
    redactor: redactorFor(options, host),
    readSource,
    results: files.results,
  });
  return {
    profile: merge([claimCalls(recorded, imported.tests), imported]),
    ran: true,
    files: { found: files.found, read: files.read, stale: stale.length },
  };
}

export async function collectFiles(options: Options, host: Host): Promise<Collected> {
  const files = read(await findMatchingFiles(options, host), options, host);
  const merged = merge([
    mergeFiles(files, redactorFor(options, host)),
    { ...emptyProfile(), problems: files.problems },
  ]);
  const runs =
    merged.runs.length > 0
      ? merged.runs.map((run) => ({ ...run, arch: options.arch ?? run.arch }))
      : [unrecordedRun(labelFor(options, host))];
  return { profile: { ...merged, runs }, ran: false, files: { found: files.found, read: files.read, stale: 0 } };
}
