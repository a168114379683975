// `go test -json` output as journal lines: each package is a process, and each test a span in it.
import * as v from 'valibot';
import { readJournal } from '../journal/index.js';
import type { JournalLine } from '../journal/schema.js';
import { groupBy, maxBy } from '../model/collections.js';
import { emptyProfile, type Profile } from '../model/profile.js';
import type { Redactor } from '../redact/redactor.js';
import { UnreadableFile } from './decode.js';
import { findTests, type GoTest, placeTest } from './go-times.js';

const eventSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    Time: v.pipe(v.string(), v.transform(Date.parse), v.finite()),
    Action: v.picklist(['run', 'pause', 'cont', 'pass', 'fail', 'skip']),
    Package: v.optional(v.string(), ''),
    Test: v.optional(v.string()),
    Elapsed: v.fallback(v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))), undefined),
  }),
);

export type GoEvent = v.InferOutput<typeof eventSchema>;

export function isGoTestOutput(text: string): boolean {
  return /^\{"(?:Time|ImportPath)":.*"Action":/m.test(text.slice(0, 1 << 16));
}

/** Other lines are the tests' output, or the compiler's. */
export function readGoEvents(text: string): GoEvent[] {
  const events = (text.match(/^\{"Time":"[^"]*","Action":"(?!output).*/gm) ?? []).flatMap((line) => {
    const result = v.safeParse(eventSchema, line);
    return result.success ? [result.output] : [];
  });
  if (events.length === 0) throw new UnreadableFile('it is from `go test -json`, but no test or package ended in it');
  return events;
}

function packageLines(proc: string, events: readonly GoEvent[], clock: (epochMs: number) => number): JournalLine[] {
  const lines: JournalLine[] = [{ k: 'process', proc, t: clock(events[0]?.Time ?? 0), runner: 'go', ancestors: [0] }];
  const prefix = events[0]?.Package ? `${events[0].Package}::` : '';
  const attemptOf = (test: GoTest): string => `${proc}:${test.serial}`;
  for (const test of findTests(events)) {
    const attempt = attemptOf(test);
    const head = { proc, name: prefix + test.name, attempt, parent: test.parent && attemptOf(test.parent) };
    const { stretches, end } = placeTest(test);
    for (const [index, stretch] of stretches.entries()) {
      const id = `${attempt}.${index}`;
      lines.push({ k: 'open', id, t: clock(stretch.start), kind: 'test', ...head });
      if (stretch.end < Infinity) lines.push({ k: 'end', id, t: clock(stretch.end) });
    }
    if (test.result) lines.push({ k: 'end', id: attempt, t: clock(end), outcome: test.result.outcome });
  }
  return lines;
}

function goJournalLines(events: readonly GoEvent[], clock: (epochMs: number) => number): JournalLine[] {
  const packages = [...groupBy(events, (event) => event.Package).values()];
  return packages.flatMap((own, index) => packageLines(`go${index}`, own, clock));
}

/** Without a run of ours there are test windows and outcomes, and no calls. */
export function goProfile(events: readonly GoEvent[], redactor: Redactor): Profile {
  const first = -maxBy(events, (event) => -event.Time);
  const clock = (epochMs: number): number => (epochMs - first) / 1000;
  const lines: JournalLine[] = [
    { k: 'suite', id: '', t: 0, started_at: '', command: '', recorders: [] },
    { k: 'finish', t: clock(maxBy(events, (event) => event.Time)), exit_code: 0, signal: null },
    ...goJournalLines(events, clock),
  ];
  const { tests } = readJournal(lines, '/', { arch: '' }, redactor);
  return { ...emptyProfile(), tests: tests.map((test) => ({ ...test, run_id: undefined })) };
}

/** The same events on the clock of the run that they belong to. */
export function withGoTests(lines: JournalLine[], events: readonly GoEvent[]): JournalLine[] {
  const suite = lines.find((line) => line.k === 'suite');
  if (!suite || events.length === 0) return lines;
  const startedAt = Date.parse(suite.started_at);
  return lines.concat(goJournalLines(events, (epochMs) => suite.t + (epochMs - startedAt) / 1000));
}
