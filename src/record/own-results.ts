// Has gotestsum and RSpec write a result file into our folder, each through a variable that it reads its options from.
import { randomBytes } from 'node:crypto';
import { chmodSync, mkdirSync, readdirSync, readFileSync, renameSync, watch } from 'node:fs';
import { basename, join } from 'node:path';
import { ignoreErrors } from '../model/errors.js';
import { NEVER } from '../probes/shared/variables.js';
import type { Placement } from './placement.js';
import type { RecorderContext } from './recorder.js';
import type { SuiteScripts } from './suite-scripts.js';
import type { Workspace } from './workspace.js';

const FOLDER = 'results';
const RUBY_FOLDER = 'ruby';
/** `gotestsum tool slowest` reads the variable's file in place of its input, and a post-run command is given it. */
const READS_GO_FILE = /GOTESTSUM_JSONFILE|gotestsum\S*\s+tool\b|--post-run-command/;
const RUNS_RSPEC = /rspec\b|\b(?:rake|turbo_tests)\b/;

function place(name: string, value: string): Placement {
  const patterns = { programs: NEVER, writes: NEVER, refused: NEVER, reads_file: NEVER };
  const values = { alone: value, prefix: '', replaces: [''], unset_if: [value], undo: [], argument: '' };
  return { variable: { name, ...values, ...patterns, reach: 'suite', spare_shims: [] }, shimmed: [], spare: [] };
}

/** A suite that switches user can still write there. Nobody else can list it, or guess the name of a file in it. */
function makeFolder(workspace: Workspace): string {
  const folder = workspace.path(FOLDER);
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o1733);
  return folder;
}

/** Each gotestsum empties the file that it is given, so that is moved aside while it is being written. */
function keepEachFile(folder: string, name: string): void {
  let serial = 0;
  const moveAside = (): void => renameSync(join(folder, name), join(folder, `${String(++serial)}-${name}`));
  watch(folder, { persistent: false }, (event, changed) => {
    if (event === 'rename' && changed === name) ignoreErrors(moveAside);
  }).on('error', () => undefined);
}

function placeGoFile({ env, workspace }: RecorderContext, scripts: SuiteScripts): Placement | undefined {
  const isGo = scripts.projectFiles.some((path) => basename(path) === 'go.mod');
  if (!isGo || env.GOTESTSUM_JSONFILE !== undefined || READS_GO_FILE.test(scripts.code + scripts.defaults)) return;
  const [folder, name] = [makeFolder(workspace), `${randomBytes(8).toString('hex')}.json`];
  ignoreErrors(() => keepEachFile(folder, name));
  return place('GOTESTSUM_JSONFILE', join(folder, name));
}

function placeRspecListener({ env, workspace, probes }: RecorderContext, scripts: SuiteScripts): Placement | undefined {
  const isUsed = env.SPEC_OPTS !== undefined || (scripts.code + scripts.defaults).includes('SPEC_OPTS');
  if (isUsed || !RUNS_RSPEC.test(scripts.code)) return;
  const name = `${RUBY_FOLDER}/${randomBytes(8).toString('hex')}.rb`;
  const listener = workspace.install(name, readFileSync(join(probes, 'rspec_results.rb')));
  chmodSync(workspace.path(RUBY_FOLDER), 0o711);
  makeFolder(workspace);
  workspace.afterRun(name, 'empty file');
  // RSpec splits the variable as a shell would, so the path has to be one plain word.
  return /^[\w./-]+$/.test(listener) ? place('SPEC_OPTS', `--require ${listener}`) : undefined;
}

/** A variable that the user has set, or that a script names, is left alone. */
export function placeResultVariables(context: RecorderContext, scripts: SuiteScripts): Placement[] {
  return [placeGoFile, placeRspecListener].flatMap((placeOne) => ignoreErrors(() => placeOne(context, scripts)) ?? []);
}

export function listOwnResults(workspace: Workspace): string[] {
  const folder = workspace.path(FOLDER);
  return (ignoreErrors(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));
}
