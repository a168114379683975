// Runs the suites of __tests__/suites/ with and without us, and reads what was recorded.
import fs from 'node:fs';
import { cleanUpLater } from './cleanup.js';
import { type CliResult, runCli } from './cli.js';
import type { Environment } from './environment.js';
import { type ProcessResult, runProcess } from './process.js';
import type { ProfileFile, TestEntry } from './profile.js';
import { allEntries, docker, uniqueName } from './pytest.js';
import { repositoryPath } from './repository.js';
import { TEST_IMAGE } from './tools.js';
import { createWorkspace, type Workspace } from './workspace.js';

export const VITEST = [repositoryPath('node_modules/vitest/vitest.mjs'), 'run', '--no-cache', '--reporter=tap-flat'];
export const JEST = [
  repositoryPath('node_modules/jest/bin/jest.js'),
  '--verbose',
  '--config={"testRegex":"test.cjs$","cacheDirectory":"<rootDir>/.cache","testTimeout":60000}',
];

export interface BothRuns {
  bare: ProcessResult;
  profiled: CliResult;
}

/** A copy of a suite that can load this repository's packages. */
export function suiteProject(suite: string): Workspace {
  const project = createWorkspace().copy(`__tests__/suites/${suite}`);
  fs.symlinkSync(repositoryPath('node_modules'), project.path('node_modules'));
  return project;
}

/** For a suite that makes containers. Those that it leaves with this label are removed. */
export function containerEnvironment(): { IMAGE: string; LABEL: string } {
  const LABEL = uniqueName();
  cleanUpLater(() => {
    const left = docker('ps', '-aq', '--filter', `label=${LABEL}`);
    if (left) docker('rm', '-f', ...left.split('\n'));
  });
  return { IMAGE: TEST_IMAGE, LABEL };
}

export async function runWithAndWithout(
  project: Workspace,
  command: string[],
  { env, flags = [] }: { env?: Environment; flags?: string[] } = {},
): Promise<BothRuns> {
  const [program = '', ...args] = command;
  const bare = await runProcess(program, args, { cwd: project.root, env });
  return { bare, profiled: await runCli(project, ['run', ...flags, '--', ...command], { env }) };
}

/** The exit code, and the parts of the output that `verdict` matches, in an order that parallel runs share. */
export function verdictsOf({ exitCode, stdout, stderr }: ProcessResult, verdict: RegExp) {
  return { exitCode, verdicts: [...(`${stdout}\n${stderr}`.match(verdict) ?? [])].sort() };
}

/** `file:line` of the one line that holds `text`. */
export function placeOf(project: Workspace, file: string, text: string): string {
  const lines = project.read(file).split('\n');
  const numbers = lines.flatMap((line, index) => (line.includes(text) ? index + 1 : []));
  if (numbers.length !== 1) throw new Error(`${numbers.length} lines of ${file} hold ${text}`);
  return `${file}:${numbers[0]}`;
}

/** Suites mark a call with `--filter label=NAME`. Gives the marks of each entry that has calls. */
export function labelsByOwner(profile: ProfileFile): Record<string, string[]> {
  const labels: Record<string, string[]> = {};
  for (const { name, calls } of allEntries(profile)) {
    for (const { argv, operation } of calls) (labels[name] ??= []).push(/label=(\S+)/.exec(argv)?.[1] ?? operation);
  }
  return labels;
}

export function operationsOf({ calls }: TestEntry): string[] {
  return calls.map(({ operation }) => operation);
}

export function outcomesOf({ tests }: ProfileFile): Record<string, unknown> {
  return Object.fromEntries(tests.map(({ name, outcome }) => [name, outcome]));
}

export function problemsOf({ problems }: ProfileFile): Record<string, string> {
  return Object.fromEntries((problems as { code: string; message: string }[]).map((one) => [one.code, one.message]));
}
