// Gathers the facts: from the journal of a run, and from profile files.
import { setFlagsFromString } from 'node:v8';
import { claimCalls } from '../../formats/claim-calls.js';
import { withoutRepeats } from '../../model/same-tests.js';
import { merge } from '../../model/merge.js';
import { NO_TESTS } from '../../model/problems.js';
import { emptyProfile, type Profile, unrecordedRun } from '../../model/profile.js';
import { listOwnResults } from '../../record/own-results.js';
import { Workspace } from '../../record/workspace.js';
import { Redactor } from '../../redact/redactor.js';
import { distinctFiles, fileVersion } from '../files/stat.js';
import { findResultFiles, matchResultFiles } from '../files/find-results.js';
import type { Host } from '../host.js';
import { type FilesRead, mergeFiles, readFiles } from '../files/read.js';
import { listSources, readSource, repositoryRoot } from '../files/repository.js';
import { findSecretsInEnvFiles } from '../secrets/for-report.js';
import { type KeptSecrets, resolveReferences } from '../secrets/memory.js';
import { maskPluginFiles } from '../secrets/plugin-files.js';
import { findMatchingFiles, inferSnapshot, loadSnapshot } from '../files/snapshot.js';
import { locateTests } from '../files/test-sources.js';
import { findRunner } from '../../runners/index.js';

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
  /** There are none if the recording process was killed. */
  secrets: KeptSecrets;
}

function withSecrets(host: Host, values: readonly string[]): Host {
  return { ...host, redactor: new Redactor([...host.redactor.values, ...values]) };
}

/** Reads the profile files at `paths`, and the result files that `test-results` finds. */
async function readWithResults(paths: readonly string[], host: Host, startedAt?: number): Promise<FilesRead> {
  const found = await findResultFiles(host, startedAt);
  const all = distinctFiles([...paths, ...found.paths]);
  const files = readFiles(all, host.options['working-directory'], host.redactor, host.progress);
  return { ...files, problems: [...files.problems, ...found.problems] };
}

function* revealLines(workspace: Workspace, { references }: KeptSecrets): Generator<string> {
  const values = new Map(Object.entries(references));
  for (const text of workspace.lines()) yield resolveReferences(text, (id) => values.get(id));
}

/** It brings three parsers, which merging files does not need. */
export const loadJournalReader = () => import('../../journal/index.js');

/** Takes from the workspace what is needed of it, and retires it, since its journal holds unmasked commands. */
async function emptyWorkspace({ directory, ownLines, secrets }: RecordedRun, host: Host) {
  const { parseJournal } = await loadJournalReader();
  const workspace = new Workspace(directory, ownLines);
  try {
    const { results, problems } = readFiles(listOwnResults(workspace), directory, host.redactor);
    for (const { runner, launch } of results) {
      if (findRunner(runner)?.rerunsIntoOwnFile) launch.environment ??= launch.source;
      // The names of these files are random, and would tell a reader nothing.
      launch.source = undefined;
    }
    return {
      snapshot: loadSnapshot(workspace),
      lines: parseJournal(revealLines(workspace, secrets)),
      results,
      // The user did not ask for these files, so one that a killed runner left unfinished is not worth a warning.
      problems: problems.filter(({ code }) => code === 'package-failed'),
    };
  } finally {
    workspace.retire();
  }
}

async function collectRun(run: RecordedRun, ownHost: Host): Promise<Collected> {
  // On a machine with much memory, V8 would let the heap grow to four times what it holds.
  setFlagsFromString('--heap-growing-percent=30');
  // Each pass over the tests runs once, so compiling its callees into it costs more than it gains.
  setFlagsFromString('--no-turbo-inlining');
  const directory = ownHost.options['working-directory'];
  const informed = withSecrets(ownHost, run.secrets.values);
  const { lines, snapshot, ...own } = await emptyWorkspace(run, informed);
  const host = withSecrets(informed, await findSecretsInEnvFiles(lines, directory));
  const matching = await findMatchingFiles(host);
  const startedAt = Date.parse(lines.find((line) => line.k === 'suite')?.started_at ?? '');
  const before = snapshot ?? inferSnapshot(matching, startedAt);
  // A file that was missing before and still is has not changed either.
  const fresh = matching.filter((path) => before[path] !== fileVersion(path));
  const stale = matching.filter((path) => before[path] !== undefined && before[path] === fileVersion(path));
  const files = await readWithResults(fresh, host, startedAt);
  const root = repositoryRoot(directory);
  const results = withoutRepeats([...files.results, ...own.results]);
  locateTests(results, root);
  const imported = merge([
    ...files.profiles.map(({ profile }) => profile),
    { ...emptyProfile(), problems: [...files.problems, ...own.problems] },
  ]);
  const { readJournal } = await loadJournalReader();
  const recorded = readJournal(lines, {
    root,
    label: host.label,
    redactor: host.redactor,
    readSource,
    listSources: () => listSources(root),
    results,
  });
  if (imported.tests.length > 0) recorded.problems = recorded.problems.filter(({ code }) => code !== NO_TESTS);
  const profile = merge([claimCalls(recorded, imported.tests), imported]);
  profile.problems.push(...maskPluginFiles(fresh, startedAt, profile, host));
  return { profile, ran: true, files: { found: files.found, read: files.read, stale: stale.length } };
}

/** A folder stands for its result files, if there is no profile to read. */
async function findFilesToMerge(host: Host): Promise<string[]> {
  const matching = await findMatchingFiles(host);
  if (matching.length > 0 || host.options['test-results'] !== 'auto') return matching;
  return matchResultFiles(host.options.path, host);
}

async function collectFiles(ownHost: Host): Promise<Collected> {
  const { arch, 'working-directory': directory } = ownHost.options;
  const host = withSecrets(ownHost, await findSecretsInEnvFiles([], directory));
  const files = await readWithResults(await findFilesToMerge(host), host);
  locateTests(files.results, repositoryRoot(directory));
  const merged = merge([mergeFiles(files, host.redactor), { ...emptyProfile(), problems: files.problems }]);
  const runs =
    merged.runs.length > 0
      ? merged.runs.map((run) => ({ ...run, arch: arch ?? run.arch }))
      : [unrecordedRun(host.label)];
  return { profile: { ...merged, runs }, ran: false, files: { found: files.found, read: files.read, stale: 0 } };
}

/** Gathers the facts of a run and retires its workspace. Without a run, profile files are only merged. */
export function collect(host: Host, run?: RecordedRun): Promise<Collected> {
  return run ? collectRun(run, host) : collectFiles(host);
}
