// Attempts of tests that did nothing that we record. Each is two lines, and its `end` lists its phases and fixtures.
import type { Interval } from '../model/intervals.js';
import type { Phase } from '../model/profile.js';
import type { Journal } from './journal.js';
import type { LineOf } from './schema.js';

export type OpenSpan = LineOf<'open'> & Interval;

export interface QuietAttempt extends Interval {
  whole: OpenSpan;
  ending: LineOf<'end'>;
}

/** A phase, or a fixture within one. */
export interface Part extends Interval {
  phase: Phase | undefined;
  fixture: string | undefined;
}

const PHASES: readonly Phase[] = ['setup', 'call', 'teardown'];

/** Parts a process's spans into its quiet attempts and the rest, which are as if nothing had been held. */
export function separateQuiet(all: readonly OpenSpan[], journal: Journal) {
  const spans = all.filter(({ held }) => !held);
  const released = new Set(spans.map(({ attempt }) => attempt));
  const quiet: QuietAttempt[] = [];
  for (const whole of all) {
    if (!whole.held || released.has(whole.id)) continue;
    const ending = journal.findEnd(whole.id);
    if (ending?.spans?.length) quiet.push({ start: whole.start, end: whole.end, whole, ending });
    // Its process died, so its phase is not known.
    else spans.push({ ...whole, attempt: whole.id });
  }
  return { spans, quiet };
}

function listParts({ start, ending: { spans = [], us = [] } }: QuietAttempt): Part[] {
  return spans.map((name, index) => {
    const phase = PHASES.find((one) => name.startsWith(one));
    return {
      start: start + (us[2 * index] ?? 0) / 1e6,
      end: start + (us[2 * index + 1] ?? 0) / 1e6,
      phase,
      fixture: name.slice((phase?.length ?? 0) + 1) || undefined,
    };
  });
}

/** The spans that the hook would have written, had it not held them. */
export function expand(attempt: QuietAttempt): OpenSpan[] {
  const { whole } = attempt;
  return listParts(attempt).map(({ fixture, ...part }) =>
    fixture === undefined
      ? { ...whole, ...part, attempt: whole.id }
      : { ...whole, ...part, kind: 'fixture', name: fixture, scope: 'function' },
  );
}

/** Calls `visit` for each stretch of the attempt in turn, with the innermost part that was going on. */
export function visitStretches(attempt: QuietAttempt, visit: (part: Part, stretch: Interval) => void): void {
  const open: Part[] = [];
  let now = attempt.start;
  const advanceTo = (time: number): void => {
    for (let part = open.at(-1); part && now < time; part = open.at(-1)) {
      const end = Math.min(part.end, time);
      if (end > now) visit(part, { start: now, end });
      now = Math.max(now, end);
      if (part.end <= time) open.pop();
    }
    now = time;
  };
  for (const part of listParts(attempt)) {
    advanceTo(part.start);
    open.push(part);
  }
  advanceTo(Infinity);
}
