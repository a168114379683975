// Decides whom each call and sleep belongs to.
import { groupBy, mapDefined, maxBy, minBy, only } from '../model/collections.js';
import { type Interval, IntervalIndex } from '../model/intervals.js';
import { type Entry, OUTSIDE_ANY_TEST } from '../model/profile.js';
import { type ProcessResults, WorkerNames } from '../model/test-results.js';
import { findNamedTest, findRunningFile, qualifyName } from '../runners/index.js';
import type { Variables } from '../runners/runner.js';
import type { ActiveProcess, Entries, Owner } from './entries.js';
import { assignLanes } from './concurrent-lanes.js';
import type { Journal } from './journal.js';
import { makeLaunchFinder } from './launches.js';
import { ProcessSpans } from './process-spans.js';
import type { Join, Process, Processes } from './processes.js';
import { addResultTests } from './result-tests.js';
import type { LineOf } from './schema.js';
import { splitIntoStages } from './stages.js';
import { describeTestProcess } from './test-processes.js';
import { Units } from './units.js';

/** `go test -json` stamps a test's start when it is printed, and the start of a process is known to a clock tick. */
const START_SLACK_S = 0.02;

export class Owners {
  private readonly spansByProcess = new Map<string, ProcessSpans>();
  /** A process that a test started is part of that test, even if it runs tests of its own. */
  private readonly nested = new Map<string, Owner>();
  private readonly testProcesses = new Map<string, Owner>();
  /** The last attempt of each test that has spans. */
  private readonly timedTests: Map<string, Entry>;
  private readonly active: IntervalIndex<ActiveProcess>;
  private readonly workers = new WorkerNames();
  private readonly units: Units;
  private readonly knowsTests: boolean;
  private processCount = 0;

  constructor(
    private readonly journal: Journal,
    private readonly processes: Processes,
    private readonly entries: Entries,
    results: readonly ProcessResults[],
  ) {
    const followed = this.buildHookedProcesses();
    const hooked = [...followed, ...addResultTests(results, journal, entries, this.workers, () => ++this.processCount)];
    const ofTests = [...hooked, ...this.buildTestProcesses(new IntervalIndex(hooked))];
    this.units = new Units(journal, entries);
    this.knowsTests =
      ofTests.length + entries.tests().length > 0 || journal.all('exec').some(({ env }) => this.findNamedTest(env));
    this.active = new IntervalIndex(this.knowsTests ? ofTests : this.units.listPackages());
    this.timedTests = new Map(entries.tests().map((test) => [test.name, test]));
  }

  /** The test or fixture that a hooked process was running. `within` chooses between concurrent tests. */
  inProcess(proc: string, time: number, within: string | undefined): Owner | undefined {
    return this.nested.get(proc) ?? this.spansByProcess.get(proc)?.ownerAt(time, within);
  }

  isNested(proc: string): boolean {
    return this.nested.has(proc);
  }

  /** The hooks know more than the environment, which names a test also while a session fixture runs. */
  ofCommand(exec: LineOf<'exec'>, join: Join | undefined): Owner | undefined {
    const hooked = join && this.inProcess(join.proc, join.time, join.spawn?.within);
    if (hooked && hooked.entry.role !== 'file') return hooked;
    return this.testProcesses.get(exec.test_process ?? '') ?? this.namedBy(exec) ?? hooked ?? this.byUnit(exec);
  }

  runningAt(time: number): Owner[] {
    return this.active.at(time).flatMap((process) => process.runningAt(time));
  }

  /** The last resort. A process that has tests of its own and is running none is not working for another's. */
  byTime({ start, end }: Interval, proc: string | undefined, sleepsMeasured: boolean): Owner {
    if (proc !== undefined && this.spansByProcess.has(proc)) return this.outside(sleepsMeasured);
    const running = this.runningAt(Math.min(start + START_SLACK_S, (start + end) / 2));
    return only(running) ?? { ...this.outside(sleepsMeasured), among: running };
  }

  outside(sleepsMeasured: boolean): Owner {
    const head = { name: OUTSIDE_ANY_TEST, role: 'outside' } as const;
    return { entry: this.entries.get(OUTSIDE_ANY_TEST, head, sleepsMeasured ? undefined : ['call']) };
  }

  /** Go runs several packages at once, and a command belongs to a test of its own package. */
  private byUnit(exec: LineOf<'exec'>): Owner | undefined {
    if (!this.knowsTests) return this.units.findOwner(exec);
    const name = this.units.findPackage(exec)?.name;
    const isOwn = ({ entry }: Owner): boolean => `/${entry.name}`.includes(`/${name ?? ''}::`);
    return name === undefined ? undefined : only(this.runningAt(exec.t + START_SLACK_S).filter(isOwn));
  }

  private findNamedTest(variables: Variables) {
    const named = findNamedTest(variables, this.journal.readFile);
    const file = this.journal.path(named?.file);
    return named && { ...named, file, name: qualifyName(named.name, file, named.runner) };
  }

  private namedBy(exec: LineOf<'exec'>): Owner | undefined {
    const named = this.findNamedTest(exec.env);
    if (!named) return this.findFileFixture(exec);
    const { name, file, phase, worker, runner } = named;
    const running = this.runningAt(exec.t).find(({ entry }) => entry.name === name);
    if (running) return running;
    const kinds = !runner.hook && exec.under_shells ? undefined : (runner.measures ?? (['call'] as const));
    const head = { name, role: 'test', file, worker, runner: runner.name } as const;
    return { entry: this.timedTests.get(name) ?? this.entries.get(`named ${name}`, head, kinds), phase };
  }

  private findFileFixture({ env }: LineOf<'exec'>): Owner | undefined {
    const running = findRunningFile(env);
    if (!running) return undefined;
    const file = this.journal.path(running.file);
    const name = `${file}::${running.fixture}`;
    return { entry: this.entries.get(name, { name, role: 'fixture', scope: 'file', file }) };
  }

  private buildHookedProcesses(): ActiveProcess[] {
    const opensByProc = groupBy(this.journal.all('open'), (open) => open.proc);
    const stagesByAttempt = groupBy(this.journal.all('stages'), ({ attempt }) => attempt);
    const fixtures = new Map(this.journal.all('fixture').map((line) => [line.key, line]));
    const lines = (['spawn', 'sleep', 'request', 'requests'] as const).flatMap((kind) => this.journal.all(kind));
    const toldApart = new Set(mapDefined(lines, ({ within }) => within));
    const byStart = [...this.processes.byProc.values()].sort((a, b) => a.t - b.t);
    const active: ActiveProcess[] = [];
    for (const process of byStart) {
      const outer = this.outerOwner(process);
      if (outer) this.nested.set(process.proc, outer);
      const opens = opensByProc.get(process.proc);
      if (outer || !opens) continue;
      const death = this.processes.death(process);
      const spans = opens.flatMap((open) => {
        const { start, end } = this.journal.measure(open, death);
        return splitIntoStages({ start, end, ...open }, fixtures, stagesByAttempt.get(open.id));
      });
      const window = { start: minBy(opens, ({ t }) => t), end: maxBy(spans, ({ end }) => end) };
      // A runner's main process that only sets the run up is no worker.
      const isWorker = opens.some(({ scope }) => scope !== 'run');
      const worker = process.worker ?? (isWorker ? this.workers.take(window) : undefined);
      const ranBy = { worker, runner: process.runner, process: ++this.processCount };
      const lanes = assignLanes(spans, toldApart);
      const launchAt = makeLaunchFinder(process, this.processes, this.journal);
      const own = new ProcessSpans(ranBy, launchAt, spans, lanes, this.journal, this.entries);
      this.spansByProcess.set(process.proc, own);
      active.push({ ...window, runningAt: (time) => own.runningAt(time) });
    }
    for (const own of this.spansByProcess.values()) own.fillSpans();
    return active;
  }

  private outerOwner(process: Process): Owner | undefined {
    const join = this.processes.join(process.ancestors, process.t);
    const owner = join && this.inProcess(join.proc, join.time, join.spawn?.within);
    return owner?.entry.role === 'collection' || owner?.entry.role === 'file' ? undefined : owner;
  }

  private buildTestProcesses(hooked: IntervalIndex<ActiveProcess>): ActiveProcess[] {
    const workers = new WorkerNames();
    const active: ActiveProcess[] = [];
    for (const line of this.journal.all('test-process').toSorted((a, b) => a.t - b.t)) {
      const { id, t, env } = line;
      const named = this.findNamedTest(env);
      const insideHookedTest = hooked.at(t).some((process) => process.runningAt(t).length > 0);
      if (!named || insideHookedTest) continue;
      const window = this.journal.measure(line);
      const entry = this.entries.get(id, {
        name: named.name,
        file: named.file,
        role: 'test',
        runner: named.runner.name,
        process: ++this.processCount,
        worker: workers.take({ ...window, start: t + START_SLACK_S }),
        ...describeTestProcess(line, named.runner, this.journal),
        spans: [this.journal.timing(window)],
      });
      const owner = { entry, until: window.end };
      this.testProcesses.set(id, owner);
      active.push({ ...window, runningAt: () => [owner] });
    }
    return active;
  }
}
