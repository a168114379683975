// The reporter and the job's recorder are this same program, started again with their role as the only argument.
import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { PROCESS_TITLE } from '../probes/shared/settings.js';

export const REPORTER = '--report-for-parent';
export const JOB_RECORDER = '--record-for-job';
type Role = typeof REPORTER | typeof JOB_RECORDER;

export function hasRole(role: Role): boolean {
  return process.argv[2] === role && process.send !== undefined;
}

/** A session of its own keeps Ctrl-C away from the child. */
export function startInRole(role: Role, options: SpawnOptions): ChildProcess {
  const args = [...process.execArgv, process.argv[1] ?? '', role];
  return spawn(process.execPath, args, { detached: process.platform !== 'win32', ...options });
}

/** A suite's teardown may end every process that has `node` in its name or its command line. */
export function renameProcess(): void {
  const role = process.send ? process.argv.slice(2) : [];
  if (process.platform !== 'win32') process.title = [PROCESS_TITLE, ...role].join(' ');
}

/** A reader that has had enough, such as `head`, must change neither the exit code nor the report. */
export function ignoreClosedOutput(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}
