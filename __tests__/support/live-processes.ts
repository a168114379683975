import fs from 'node:fs';

function readProc(pid: string | number, file: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** A zombie counts as ended: in a container, nothing may ever reap it. */
export function isAlive(pid: number): boolean {
  return /^State:\s+[^Z\s]/m.test(readProc(pid, 'status'));
}

/** The processes with `text` in their command line. */
export function processesNaming(text: string): number[] {
  return fs
    .readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && readProc(name, 'cmdline').includes(text))
    .map(Number);
}
