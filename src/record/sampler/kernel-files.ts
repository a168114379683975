// Reads the small files of /proc and /sys, as cheaply as can be, since that happens many times a second.
import { closeSync, openSync, readSync } from 'node:fs';
import { ignoreErrors } from '../../model/errors.js';

const buffer = Buffer.allocUnsafe(1 << 16);

/** It stays open, and is empty once its process or cgroup has gone. */
export class KernelFile {
  private readonly descriptor: number | undefined;

  constructor(path: string) {
    this.descriptor = ignoreErrors(() => openSync(path, 'r'));
  }

  read(): string {
    const { descriptor } = this;
    if (descriptor === undefined) return '';
    return buffer.toString('latin1', 0, ignoreErrors(() => readSync(descriptor, buffer, 0, buffer.length, 0)) ?? 0);
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
  }
}

export function readOnce(path: string): string {
  const file = new KernelFile(path);
  const text = file.read();
  file.close();
  return text;
}

/** The first number that the pattern captures, divided by `unit`. */
export function findNumber(text: string, pattern: RegExp, unit = 1): number | undefined {
  const found = pattern.exec(text)?.[1];
  return found === undefined ? undefined : Number(found) / unit;
}
