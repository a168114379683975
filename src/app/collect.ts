// Gathers the facts: from the journal of a run, and from profile files.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { claimCalls } from '../formats/claim-calls.js';
import type { JournalLine } from '../journal/schema.js';
import { ignoreErrors } from '../model/errors.js';
import { merge } from '../model/merge.js';
import { emptyProfile, type Profile, unrecordedRun } from '../model/profile.js';
import { Workspace } from '../record/workspace.js';
import { changedAt, fileVersion } from './find-files.js';
import { type Host, labelFor, redactorFor, suiteEnvironment } from './host.js';
import type { Options } from './options.js';
import { type FilesRead, mergeFiles, readFiles } from './read-files.js';
import { readSource, repositoryRoot } from './repository.js';

export interface Collected {
  profile: Profile;
  /** Whether a suite was run, or files only merged. */
  ran: boolean;
  files: { found: number; read: number; stale: number };
}

/** Each matching file's version before the run. */
export type Snapshot = Record<string, string | undefined>;

/** A run as it is handed to the process that reports it. */
export interface RecordedRun {
  directory: string;
  ownLines: string[];
  before?: Snapshot | undefined;
}

const SNAPSHOT_FILE = 'files-before.json';

function matchingFiles(options: Options, host: Host): Promise<string[]> {
  const directory = options['working-directory'];
  // We never set this variable, since every worker would overwrite one file. The user may have.
  const pluginFile = suiteEnvironment(options, host).HERMES_DOCKER_PROFILE_OUT;
  const extra = pluginFile && fileVersion(resolve(directory, pluginFile)) ? [pluginFile] : [];
  return host.findFiles({
    patterns: [...options.path, ...extra],
    directory,
    outputDirectory: options['output-directory'],
  });
}

function read(paths: readonly string[], options: Options, host: Host): FilesRead {
  return readFiles(paths, options['working-directory'], redactorFor(options, host), host.progress);
}

function snapshotFiles(paths: readonly string[]): Snapshot {
  return Object.fromEntries(paths.map((path) => [path, fileVersion(path)]));
}

export async function takeSnapshot(options: Options, host: Host): Promise<Snapshot> {
  return snapshotFiles(await matchingFiles(options, host));
}

/** Keeps it in the workspace, for a `post` step that has to collect in our place. */
export function saveSnapshot(workspace: Workspace, snapshot: Snapshot): void {
  workspace.tryInstall(SNAPSHOT_FILE, JSON.stringify(snapshot));
}

function loadSnapshot(workspace: Workspace): Snapshot | undefined {
  return ignoreErrors(() =>
    v.parse(v.record(v.string(), v.string()), JSON.parse(readFileSync(workspace.path(SNAPSHOT_FILE), 'utf8'))),
  );
}

/** Stands in for a snapshot that failed, by the files' times. Those are less sure, as a disk may have its own clock. */
function inferSnapshot(paths: readonly string[], lines: readonly JournalLine[]): Snapshot {
  const startedAt = Date.parse(lines.find((line) => line.k === 'suite')?.started_at ?? '');
  return snapshotFiles(paths.filter((path) => changedAt(path) < startedAt));
}

/** Also retires the workspace, since its journal holds unmasked commands. */
export async function collectRun(run: RecordedRun, options: Options, host: Host): Promise<Collected> {
  // It brings three parsers, which the process that runs the suite should not have to load.
  const { parseJournal, readJournal } = await import('../journal/index.js');
  const workspace = new Workspace(run.directory, run.ownLines);
  const snapshot = run.before ?? loadSnapshot(workspace);
  let lines;
  try {
    lines = parseJournal(workspace.lines());
  } finally {
    workspace.retire();
  }
  const matching = await matchingFiles(options, host);
  const before = snapshot ?? inferSnapshot(matching, lines);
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
  const files = read(await matchingFiles(options, host), options, host);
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
