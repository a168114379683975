// Decides whom each call and sleep belongs to.
import { groupBy, maxBy, only } from '../model/collections.js';
import { type Interval, IntervalIndex } from '../model/intervals.js';
import { type Entry, OUTSIDE_ANY_TEST } from '../model/profile.js';
import type { Entries, Owner } from './entries.js';
import type { Journal } from './journal.js';
import { findNamedTest } from './named-test.js';
import { type OpenSpan, ProcessSpans } from './process-spans.js';
import type { Join, Process, Processes } from './processes.js';
import type { LineOf } from './schema.js';

interface ActiveProcess extends Interval {
  runningAt: (time: number) => Owner[];
}

/** Hands out the lowest worker number that is free, so one process after another shares a lane. */
class WorkerNames {
  private readonly busyUntil: number[] = [];

  take({ start, end }: Interval): string {
    const free = this.busyUntil.findIndex((until) => until <= start);
    const lane = free < 0 ? this.busyUntil.length : free;
    this.busyUntil[lane] = end;
    return `worker ${lane + 1}`;
  }
}

export class Owners {
  private readonly spansByProcess = new Map<string, ProcessSpans>();
  /** A process that a test started is part of that test, even if it runs tests of its own. */
  private readonly nested = new Map<string, Owner>();
  private readonly testProcesses = new Map<string, Owner>();
  /** The last attempt of each test that has spans. */
  private readonly timedTests: Map<string, Entry>;
  private readonly active: IntervalIndex<ActiveProcess>;

  constructor(
    private readonly journal: Journal,
    private readonly processes: Processes,
    private readonly entries: Entries,
  ) {
    const hooked = this.buildHookedProcesses();
    this.active = new IntervalIndex([...hooked, ...this.buildTestProcesses(new IntervalIndex(hooked))]);
    this.timedTests = new Map(entries.tests().map((test) => [test.name, test]));
  }

  /** The test or fixture that a hooked process was running. */
  inProcess(proc: string, time: number): Owner | undefined {
    return this.nested.get(proc) ?? this.spansByProcess.get(proc)?.ownerAt(time);
  }

  isNested(proc: string): boolean {
    return this.nested.has(proc);
  }

  /** The hooks know more than the environment, which names a test also while a session fixture runs. */
  ofCommand(exec: LineOf<'exec'>, join: Join | undefined): Owner | undefined {
    const hooked = join && this.inProcess(join.proc, join.time);
    if (hooked && hooked.entry.kind !== 'file') return hooked;
    return this.testProcesses.get(exec.test_process ?? '') ?? this.namedBy(exec) ?? hooked;
  }

  runningAt(time: number): Owner[] {
    return this.active.at(time).flatMap((process) => process.runningAt(time));
  }

  /** The last resort. A process that has tests of its own and is running none is not working for another's. */
  byTime({ start, end }: Interval, proc: string | undefined, sleepsMeasured: boolean): Owner {
    if (proc !== undefined && this.spansByProcess.has(proc)) return this.outside(sleepsMeasured);
    // `go test -json` stamps a test's start when it is printed, a moment late.
    const running = this.runningAt(Math.min(start + 0.02, (start + end) / 2));
    return only(running) ?? { ...this.outside(sleepsMeasured), among: running };
  }

  outside(sleepsMeasured: boolean): Owner {
    const head = { name: OUTSIDE_ANY_TEST, kind: 'outside', sleeps_measured: sleepsMeasured } as const;
    return { entry: this.entries.get(OUTSIDE_ANY_TEST, head) };
  }

  private namedBy(exec: LineOf<'exec'>): Owner | undefined {
    const named = findNamedTest(exec.env, this.journal);
    if (!named) return this.batsFileHook(exec);
    const { name, file, phase, runner } = named;
    const running = this.runningAt(exec.t).find(({ entry }) => entry.name === name);
    if (running) return running;
    const sleeps_measured = runner === 'bats' || (runner === 'other' && exec.under_shells === true);
    const head = { name, file, worker: exec.env.PYTEST_XDIST_WORKER, sleeps_measured };
    return { entry: this.timedTests.get(name) ?? this.entries.get(`named ${name}`, head), phase };
  }

  /** bats names a file but no test while `setup_file` or `teardown_file` runs. */
  private batsFileHook({ env }: LineOf<'exec'>): Owner | undefined {
    const file = this.journal.path(env.BATS_TEST_FILENAME);
    if (!file) return undefined;
    const name = `${file}::setup_file and teardown_file`;
    return { entry: this.entries.get(name, { name, kind: 'fixture', scope: 'file', file, sleeps_measured: true }) };
  }

  private buildHookedProcesses(): ActiveProcess[] {
    const opensByProc = groupBy(this.journal.all('open'), (open) => open.proc);
    const workers = new WorkerNames();
    const byStart = [...this.processes.byProc.values()].sort((a, b) => a.t - b.t);
    const active = byStart.flatMap((process) => {
      const outer = this.outerOwner(process);
      if (outer) this.nested.set(process.proc, outer);
      const opens = opensByProc.get(process.proc);
      if (outer || !opens) return [];
      const death = this.processes.death(process);
      const spans = opens.map((open): OpenSpan => ({
        ...open,
        start: open.t,
        end: this.journal.findEnd(open.id)?.t ?? death,
      }));
      const window = { start: -maxBy(spans, (span) => -span.start), end: maxBy(spans, (span) => span.end) };
      const own = new ProcessSpans(process, process.worker ?? workers.take(window), spans, this.journal, this.entries);
      this.spansByProcess.set(process.proc, own);
      return [{ ...window, runningAt: (time: number) => own.runningAt(time) }];
    });
    for (const own of this.spansByProcess.values()) own.fillSpans();
    return active;
  }

  private outerOwner(process: Process): Owner | undefined {
    const join = this.processes.join(process.ancestors, process.t);
    const owner = join && this.inProcess(join.proc, join.time);
    return owner?.entry.kind === 'collection' || owner?.entry.kind === 'file' ? undefined : owner;
  }

  private buildTestProcesses(hooked: IntervalIndex<ActiveProcess>): ActiveProcess[] {
    const workers = new WorkerNames();
    return this.journal
      .all('test-process')
      .toSorted((a, b) => a.t - b.t)
      .flatMap(({ id, t, env }) => {
        const named = findNamedTest(env, this.journal);
        const insideHookedTest = hooked.at(t).some((process) => process.runningAt(t).length > 0);
        if (!named || insideHookedTest) return [];
        const end = this.journal.findEnd(id);
        const window = { start: t, end: end?.t ?? this.journal.window.end };
        const verdict = end?.code === undefined ? undefined : end.code === 0 ? 'passed' : 'failed';
        const entry = this.entries.get(id, {
          name: named.name,
          file: named.file,
          // The start is known to a clock tick, so it can seem to lie before the end of the test before.
          worker: workers.take({ ...window, start: t + 0.02 }),
          outcome: !end || this.journal.wasInterrupted(window) ? 'unfinished' : verdict,
          spans: [this.journal.timing(window)],
          sleeps_measured: true,
        });
        const owner = { entry, until: window.end };
        this.testProcesses.set(id, owner);
        return [{ ...window, runningAt: () => [owner] }];
      });
  }
}
