// Gathers the facts: from the journal of a run, and from profile files.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { claimCalls } from '../import/claim-calls.js';
import { goProfile, withGoTests } from '../import/go-test.js';
import { parseJournal, readJournal } from '../import/journal/index.js';
import { merge } from '../model/merge.js';
import { emptyProfile, type Profile, unrecordedRun } from '../model/profile.js';
import { Workspace } from '../record/workspace.js';
import { findFiles, versionOf } from './find-files.js';
import { type Host, labelFor, redactorFor, suiteEnvironment } from './host.js';
import type { Options } from './options.js';
import { type FilesRead, readFiles } from './read-files.js';
import { readSource, repositoryRoot } from './repository.js';

export interface Collected {
  profile: Profile;
  /** Whether a suite was run, or files only merged. */
  ran: boolean;
  files: { found: number; read: number; stale: number };
}

/** Each matching file's version before the run. */
export type Snapshot = Record<string, string | undefined>;

const SNAPSHOT_FILE = 'files-before.json';

function matchingFiles(options: Options, host: Host): string[] {
  const directory = options['working-directory'];
  // We never set this variable, since every worker would overwrite one file. The user may have.
  const pluginFile = suiteEnvironment(options, host).HERMES_DOCKER_PROFILE_OUT;
  const extra = pluginFile && versionOf(resolve(directory, pluginFile)) ? [pluginFile] : [];
  return findFiles({ patterns: [...options.path, ...extra], directory, outputDirectory: options['output-directory'] });
}

function read(paths: readonly string[], options: Options, host: Host): FilesRead {
  return readFiles(paths, options['working-directory'], redactorFor(options, host), host.progress);
}

/** It is kept in the workspace too, for a `post` step that has to collect in our place. */
export function takeSnapshot(workspace: Workspace, options: Options, host: Host): Snapshot {
  const snapshot = Object.fromEntries(matchingFiles(options, host).map((path) => [path, versionOf(path)]));
  workspace.tryInstall(SNAPSHOT_FILE, JSON.stringify(snapshot));
  return snapshot;
}

/** Also retires the workspace, since its journal holds unmasked commands. */
export function collectRun(workspace: Workspace, before: Snapshot, options: Options, host: Host): Collected {
  let lines;
  try {
    lines = parseJournal(workspace.lines());
  } finally {
    workspace.retire();
  }
  const matching = matchingFiles(options, host);
  // A file that was missing before and still is has not changed either.
  const fresh = matching.filter((path) => before[path] !== versionOf(path));
  const stale = matching.filter((path) => before[path] !== undefined && before[path] === versionOf(path));
  const files = read(fresh, options, host);
  const imported = merge([...files.profiles, { ...emptyProfile(), problems: files.problems }]);
  const root = repositoryRoot(options['working-directory']);
  const recorded = readJournal(
    withGoTests(lines, files.goEvents),
    root,
    labelFor(options, host),
    redactorFor(options, host),
    readSource,
  );
  return {
    profile: merge([claimCalls(recorded, imported.tests), imported]),
    ran: true,
    files: { found: files.found, read: files.read, stale: stale.length },
  };
}

/** For a run whose runner was killed before it could collect. */
export function collectAbandoned(directory: string, options: Options, host: Host): Collected {
  const workspace = new Workspace(directory);
  try {
    const saved: unknown = JSON.parse(readFileSync(workspace.path(SNAPSHOT_FILE), 'utf8'));
    return collectRun(workspace, v.parse(v.record(v.string(), v.string()), saved), options, host);
  } finally {
    workspace.retire();
  }
}

export function collectFiles(options: Options, host: Host): Collected {
  const files = read(matchingFiles(options, host), options, host);
  const go = goProfile(files.goEvents, redactorFor(options, host));
  const merged = merge([...files.profiles, go, { ...emptyProfile(), problems: files.problems }]);
  const runs =
    merged.runs.length > 0
      ? merged.runs.map((run) => ({ ...run, arch: options.arch ?? run.arch }))
      : [unrecordedRun(labelFor(options, host))];
  return { profile: { ...merged, runs }, ran: false, files: { found: files.found, read: files.read, stale: 0 } };
}
