// What the benchmarks share: the bundle, a Python, and a folder to work in.
import { execFileSync, type ExecFileSyncOptions } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { repositoryPath } from '../../__tests__/support/repository.js';
import { toolPath } from '../../__tests__/support/tools.js';
import type { ProfileDocument } from '../../src/formats/profile-document.js';

export const CLI = repositoryPath('dist/cli/index.js');

export function python(): string {
  return toolPath('python');
}

export function output([program = '', ...args]: string[], options: ExecFileSyncOptions = {}): string {
  return String(execFileSync(program, args, { stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 1 << 26, ...options }));
}

export interface Use {
  seconds: number;
  /** The peak of its largest process. */
  mebibytes: number;
  cpu: number;
}

export function measureUse(command: string[], cwd: string): Use {
  const figures = output([python(), repositoryPath('scripts/bench/resources.py'), ...command], { cwd });
  const [seconds = NaN, mebibytes = NaN, cpu = NaN] = figures.split(' ').map(Number);
  return { seconds, mebibytes, cpu };
}

export async function inScratchFolder<T>(work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dtp-bench-'));
  try {
    return await work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

export function profileIn(folder: string): ProfileDocument {
  return JSON.parse(fs.readFileSync(path.join(folder, 'docker-test-profile.json'), 'utf8')) as ProfileDocument;
}
