// Writes journals by hand, for timings that a real run gives only now and then.
import { analyse, type Analysis } from '../../../src/analysis/analysis.js';
import { describeRequest } from '../../../src/docker/engine-api.js';
import type { ProfileDocument } from '../../../src/formats/profile-document.js';
import { type JournalContext, parseJournal, readJournal } from '../../../src/journal/index.js';
import type { JournalLine, LineOf } from '../../../src/journal/schema.js';
import { merge } from '../../../src/model/merge.js';
import type { Recorder } from '../../../src/model/profile.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { published } from './profiles.js';

/** The pid of the hooked process, whose `proc` is `hooked`. Commands get higher ones, so lower ones are free. */
export const HOOKED_PID = 100;
export const WATCHER_END = 'watcher:';

/** A string goes into the journal as it is. */
export type Lines = JournalLine | string | readonly Lines[];

/** Overrides for a line, and for the line that ends it. */
export type More<K extends JournalLine['k']> = Partial<LineOf<K>> & { ending?: Partial<LineOf<'end'>> };

let serial = 0;

const RECORDER_BY_RUNNER = { pytest: 'pytest', vitest: 'node' } as const;

export function hooked(runner: keyof typeof RECORDER_BY_RUNNER, more: Partial<LineOf<'process'>> = {}): JournalLine {
  const recorder = RECORDER_BY_RUNNER[runner];
  return { k: 'process', proc: 'hooked', t: 0, recorder, runner, ancestors: [HOOKED_PID], ...more };
}

export function ended(id: string, end: number | undefined, more: Partial<LineOf<'end'>> = {}): JournalLine[] {
  return end === undefined ? [] : [{ k: 'end', id, t: end, ...more }];
}

function withEnd(line: JournalLine & { id: string }, end: number | undefined, ending?: Partial<LineOf<'end'>>) {
  return [line, ...ended(line.id, end, ending)];
}

/** A test that passed, unless `more` makes it another kind of span. */
export function span(name: string, t: number, end?: number, { ending, ...more }: More<'open'> = {}): JournalLine[] {
  const { proc = 'hooked', kind = 'test', id = `${proc}:${++serial}` } = more;
  const attempt = kind === 'test' ? id : undefined;
  return withEnd({ k: 'open', id, t, proc, kind, name, attempt, ...more }, end, ending ?? { outcome: 'passed' });
}

export function test(name: string, start: number, end?: number, file?: string): JournalLine[] {
  return span(name, start, end, { file });
}

export function fixture(name: string, scope: string, start: number, end?: number, more: More<'open'> = {}) {
  return span(name, start, end, { kind: 'fixture', scope, phase: 'setup', ending: {}, ...more });
}

/** A command that went through a shim. The hooked process, if there is one, started it. */
export function command(text: string, t: number, end?: number, { ending, ...more }: More<'exec'> = {}): JournalLine[] {
  const id = `watcher:${++serial}`;
  const ancestors = [HOOKED_PID + serial, HOOKED_PID];
  const line: JournalLine = { k: 'exec', id, t, ancestors, argv: text.split(' '), cwd: '/', env: {}, ...more };
  return withEnd(line, end, ending ?? { code: 0 });
}

/** What a hook saw its process start. Without a `pid`, the process blocked until the end. */
export function spawn(t: number, end?: number, { ending, ...more }: More<'spawn'> = {}): JournalLine[] {
  const { proc = 'hooked' } = more;
  return withEnd({ k: 'spawn', id: `${proc}:${++serial}`, t, proc, ...more }, end, ending);
}

/** A sleep that a hook saw. */
export function nap(t: number, end?: number, { ending, ...more }: More<'sleep'> = {}): JournalLine[] {
  const { proc = 'hooked' } = more;
  return withEnd({ k: 'sleep', id: `${proc}:${++serial}`, t, proc, ...more }, end, ending);
}

/** A POST that went through the relay. */
export function request(url: string, t: number, end?: number, { ending, ...more }: More<'request'> = {}) {
  const facts = describeRequest({ method: 'POST', url });
  return withEnd({ k: 'request', id: `relay:${++serial}`, t, ...facts, ...more }, end, ending);
}

/** The process of one test in /repo/a.bats. */
export function batsTest(name: string, t: number, end?: number, code = 0): JournalLine[] {
  const env = { BATS_TEST_NAME: `test_${name}`, BATS_TEST_FILENAME: '/repo/a.bats' };
  return withEnd({ k: 'test-process', id: `watcher:${name}`, t, env }, end, { code });
}

export function event(action: string, name: string, t: number, more: Partial<LineOf<'container'>> = {}): JournalLine {
  return { k: 'container', id: `id-${name}`, t, action, name, image: 'app', ...more };
}

export function problem(code: string): JournalLine {
  return { k: 'problem', problem: { code, level: 'warning', message: code } };
}

/** The suite starts when both the recorders' clock and the calendar's are at 0. */
export function started(recorders: Recorder[] = ['cli', 'pytest', 'node', 'api']): LineOf<'suite'> {
  return { k: 'suite', id: 'run', t: 0, started_at: new Date(0).toISOString(), command: 'make', recorders };
}

export function finished(t: number, exit_code = 0, signal: string | null = null): JournalLine {
  return { k: 'finish', t, exit_code, signal };
}

function toTexts(lines: Lines): string[] {
  if (typeof lines === 'string') return [lines];
  return 'k' in lines ? [JSON.stringify(lines)] : lines.flatMap(toTexts);
}

export function analyseJournal(lines: Lines, context: Partial<JournalContext> = {}): Analysis {
  const usual = { root: '/repo', label: { arch: 'amd64' }, redactor: new Redactor() };
  return analyse(merge([readJournal(parseJournal(toTexts(lines)), { ...usual, ...context })]));
}

/** The analysis of a suite that passed after `elapsed` seconds. */
export function analyseRun(elapsed: number, ...lines: Lines[]): Analysis {
  return analyseJournal([started(), finished(elapsed), lines]);
}

/** The published profile of a suite that passed after `elapsed` seconds. Its entries are sorted by name. */
export function publishRun(elapsed: number, ...lines: Lines[]): ProfileDocument {
  return published(analyseRun(elapsed, lines).facts);
}

/** The published profile of exactly these lines. */
export function publishJournal(lines: Lines, context?: Partial<JournalContext>): ProfileDocument {
  return published(analyseJournal(lines, context).facts);
}

/** The calls or the sleeps of the first test. The document's type does not name those lists. */
export function ofFirstTest(list: 'calls' | 'sleeps', { tests: [first] }: ProfileDocument): unknown {
  return (first as Record<string, unknown> | undefined)?.[list];
}
