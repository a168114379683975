import path from 'node:path';
import { type ProcessOptions, type ProcessResult, type Running, startProcess } from './process.js';
import { withProfile, type WrittenProfile } from './profile.js';
import { repositoryPath } from './repository.js';
import type { Workspace } from './workspace.js';

export const CLI_BUNDLE = repositoryPath('dist/cli/index.js');

export interface CliOptions extends Omit<ProcessOptions, 'cwd'> {
  /** Relative to the workspace. */
  cwd?: string;
  node?: string;
}

export type CliResult = ProcessResult & WrittenProfile;

/** Starts the committed bundle of the command line. */
export function startCli(workspace: Workspace, args: string[], options: CliOptions = {}): Running<CliResult> {
  const cwd = workspace.path(options.cwd ?? '.');
  const running = startProcess(options.node ?? process.execPath, [CLI_BUNDLE, ...args], { ...options, cwd });
  const directory = path.resolve(
    cwd,
    flagValue(args, '--output-directory') ?? flagValue(args, '--working-directory') ?? '.',
  );
  return { ...running, result: running.result.then((result) => withProfile(result, directory)) };
}

export function runCli(workspace: Workspace, args: string[], options?: CliOptions): Promise<CliResult> {
  return startCli(workspace, args, options).result;
}

function flagValue(args: string[], flag: string): string | undefined {
  for (const [index, arg] of args.entries()) {
    if (arg === '--') break;
    if (arg === flag) return args[index + 1];
    if (arg.startsWith(`${flag}=`)) return arg.slice(flag.length + 1);
  }
  return undefined;
}
