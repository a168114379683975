import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { cleanUpLater } from './cleanup.js';
import { cleanEnvironment, type Environment } from './environment.js';

/** How long the output may stay open after the exit: a background child can hold it for ever. */
const DRAIN_MS = 1000;
const STOP_GRACE_MS = 3000;

export interface ProcessOptions {
  cwd: string;
  /** Added to a clean environment. */
  env?: Environment;
  stdin?: string | Uint8Array;
}

export interface ProcessResult {
  exitCode: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
  elapsedSeconds: number;
}

export interface Running<Result> {
  /** Leads a process group, so `process.kill(-child.pid, 'SIGINT')` is a Ctrl-C. */
  child: ChildProcess;
  /** Resolves once stdout or stderr has shown the text, and rejects if the process ends first. */
  waitForOutput(text: string): Promise<void>;
  result: Promise<Result>;
}

export function startProcess(program: string, args: string[], options: ProcessOptions): Running<ProcessResult> {
  const startedAt = performance.now();
  const child = spawn(program, args, { cwd: options.cwd, env: cleanEnvironment(options.env), detached: true });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  // A program may exit without reading its input.
  child.stdin.on('error', () => undefined).end(options.stdin);
  cleanUpLater(() => stop(child));

  const closed = new Promise((resolve) => child.once('close', resolve));
  let ended = false;

  async function waitForEnd(): Promise<ProcessResult> {
    try {
      await once(child, 'exit');
      const elapsedSeconds = (performance.now() - startedAt) / 1000;
      await Promise.race([closed, delay(DRAIN_MS)]);
      return { exitCode: child.exitCode, signal: child.signalCode, ...output, elapsedSeconds };
    } finally {
      ended = true;
    }
  }

  async function waitForOutput(text: string): Promise<void> {
    while (!output.stdout.includes(text) && !output.stderr.includes(text)) {
      if (ended) throw new Error(`${program} ended without printing "${text}":\n${output.stdout}${output.stderr}`);
      await delay(10);
    }
  }

  return { child, waitForOutput, result: waitForEnd() };
}

export function runProcess(program: string, args: string[], options: ProcessOptions): Promise<ProcessResult> {
  return startProcess(program, args, options).result;
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.pid === undefined) return;
  if (child.exitCode === null && child.signalCode === null) {
    child.kill('SIGTERM');
    await Promise.race([once(child, 'exit'), delay(STOP_GRACE_MS)]);
  }
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // Nothing of the group is left.
  }
}
