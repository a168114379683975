// Writes journals by hand, for timings that a real run gives only now and then.
import { analyse, type Analysis } from '../../../src/analysis/analysis.js';
import { parseJournal, readJournal } from '../../../src/journal/index.js';
import type { JournalLine, LineOf } from '../../../src/journal/schema.js';
import { merge } from '../../../src/model/merge.js';
import { Redactor } from '../../../src/redact/redactor.js';

/** The pid of the hooked process, whose `proc` is `hooked`. */
export const HOOKED_PID = 100;
export const WATCHER_END = 'watcher:';

let serial = 0;

const RECORDER_BY_RUNNER = { pytest: 'pytest', vitest: 'node' } as const;

export function hooked(runner: keyof typeof RECORDER_BY_RUNNER): JournalLine {
  return { k: 'process', proc: 'hooked', t: 0, recorder: RECORDER_BY_RUNNER[runner], runner, ancestors: [HOOKED_PID] };
}

export function test(name: string, start: number, end: number, file?: string): JournalLine[] {
  const id = `hooked:${++serial}`;
  return [
    { k: 'open', id, t: start, proc: 'hooked', kind: 'test', name, file, attempt: id },
    { k: 'end', id, t: end, outcome: 'passed' },
  ];
}

export function ended(id: string, end: number | undefined, code?: number): JournalLine[] {
  return end === undefined ? [] : [{ k: 'end', id, t: end, code }];
}

/** A command that the hooked process, if there is one, started. */
export function command(text: string, start: number, end?: number, code = 0): JournalLine[] {
  const id = `watcher:${++serial}`;
  const ancestors = [HOOKED_PID + serial, HOOKED_PID];
  return [{ k: 'exec', id, t: start, ancestors, argv: text.split(' '), cwd: '/', env: {} }, ...ended(id, end, code)];
}

export function event(action: string, name: string, t: number, more: Partial<LineOf<'container'>> = {}): JournalLine {
  return { k: 'container', id: `id-${name}`, t, action, name, image: 'app', ...more };
}

/** The analysis of a suite that passed after `elapsed` seconds. */
export function analyseRun(elapsed: number, ...lines: (JournalLine | JournalLine[])[]): Analysis {
  const frame: JournalLine[] = [
    { k: 'suite', id: 'run', t: 0, started_at: '', command: 'make', recorders: ['cli', 'pytest', 'node', 'api'] },
    { k: 'finish', t: elapsed, exit_code: 0, signal: null },
  ];
  const parsed = parseJournal([frame, ...lines].flat().map((line) => JSON.stringify(line)));
  return analyse(merge([readJournal(parsed, { root: '/', label: { arch: 'amd64' }, redactor: new Redactor() })]));
}
