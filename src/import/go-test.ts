// `go test -json` output as journal lines: each package is a process, and each test a span in it.
import * as v from 'valibot';
import { groupBy, maxOf } from '../model/collections.js';
import type { JournalLine } from '../model/journal.js';
import { emptyProfile, type Profile } from '../model/profile.js';
import type { Redactor } from '../model/redaction.js';
import { UnreadableFile } from './decode.js';
import { readJournal } from './journal/index.js';

const eventSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    Time: v.pipe(v.string(), v.transform(Date.parse), v.finite()),
    Action: v.picklist(['run', 'pause', 'cont', 'pass', 'fail', 'skip']),
    Package: v.optional(v.string(), ''),
    Test: v.optional(v.string()),
  }),
);

export type GoEvent = v.InferOutput<typeof eventSchema>;

const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped' } as const;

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
  const running = new Map<string, { attempt: string; span?: string }>();
  for (const [index, { Time, Action, Package, Test }] of events.entries()) {
    const [id, t] = [`${proc}:${index}`, clock(Time)];
    if (Test === undefined) {
      // The package has ended. A test that is still open panicked or timed out.
      for (const { span } of running.values()) if (span) lines.push({ k: 'end', id: span, t });
      running.clear();
      continue;
    }
    if (Action === 'run') running.set(Test, { attempt: `${id}-attempt` });
    const test = running.get(Test);
    if (!test) continue;
    if (test.span) lines.push({ k: 'end', id: test.span, t });
    test.span = Action === 'run' || Action === 'cont' ? id : undefined;
    if (Action === 'run' || Action === 'cont') {
      const outer = [...running].findLast(([name]) => Test.startsWith(`${name}/`));
      const name = Package ? `${Package}::${Test}` : Test;
      lines.push({ k: 'open', id, t, proc, kind: 'test', name, attempt: test.attempt, parent: outer?.[1].attempt });
    } else if (Action !== 'pause') {
      lines.push({ k: 'end', id: test.attempt, t, outcome: OUTCOMES[Action] });
      running.delete(Test);
    }
  }
  return lines;
}

function goJournalLines(events: readonly GoEvent[], clock: (epochMs: number) => number): JournalLine[] {
  const packages = [...groupBy(events, (event) => event.Package).values()];
  return packages.flatMap((own, index) => packageLines(`go${index}`, own, clock));
}

/** Without a run of ours there are test windows and outcomes, and no calls. */
export function goProfile(events: readonly GoEvent[], redactor: Redactor): Profile {
  const first = -maxOf(events, (event) => -event.Time);
  const clock = (epochMs: number): number => (epochMs - first) / 1000;
  const lines: JournalLine[] = [
    { k: 'suite', id: '', t: 0, started_at: '', command: '', recorders: [] },
    { k: 'finish', t: clock(maxOf(events, (event) => event.Time)), exit_code: 0, signal: null },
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
