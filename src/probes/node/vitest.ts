// Follows vitest through `__vitest_worker__.current`, which is internal. Under `test.concurrent` it names only the
// test that started last, so every test that has started is kept until it has a result.
import { LIMITS } from '../../model/limits.js';
import { ignoreErrors, type Journal } from './journal.js';
import { loadBuiltin } from './modules.js';
import { ignoreRacedSleeps } from './sleeps.js';
import { Attempt, openFile, openHook, titleOf } from './spans.js';
import { followPolls } from './vitest-polls.js';
import { isFirstSight, observe, watchProperty } from './wrap.js';

interface Task {
  type: string;
  name: string;
  mode?: string;
  concurrent?: boolean;
  retry?: unknown;
  suite?: Task;
  tasks?: Task[];
  file?: { projectName?: string };
  /** Only on the task that is the file. */
  filepath?: string;
  result?: { state?: string; duration?: number; retryCount?: number; hooks?: Record<string, string> };
}

interface WorkerState {
  current?: Task;
  filepath?: string;
  config?: { mode?: string; setupFiles?: string[]; env?: object };
}

const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' } as const;

const HOOK_TYPES = ['beforeAll', 'beforeEach', 'afterEach', 'afterAll'];

function namesOf(task: Task | undefined): string[] {
  return task && task.filepath === undefined ? [...namesOf(task.suite), task.name] : [];
}

interface Running {
  task: Task;
  attempt: Attempt;
  retries: number;
}

class VitestAdapter {
  private readonly running = new Map<Task, Running>();
  private readonly known = new WeakSet<Task>();
  private readonly hooks = new Map<Task, { type: string; span: string }>();
  private file: { path: string | undefined; span: string } | undefined;
  private briefTests = 0;
  /** The last test, if it was brief and many were before it. */
  private lastBrief: Task | undefined;

  constructor(private readonly journal: Journal) {}

  onCurrent({ current, filepath }: WorkerState): void {
    for (const task of this.hooks.keys()) if (!this.running.has(task)) this.closeHook(task);
    this.finishTests(current === undefined);
    this.enterFile(current && (current.filepath ?? this.file?.path ?? filepath));
    // The file becomes the current task again after each of its top-level tests.
    if (current?.filepath !== undefined && current.tasks?.length && !this.known.has(current)) {
      this.known.add(current);
      this.noteSkipped(current);
    }
    if (current?.type === 'test' && !this.running.has(current))
      this.running.set(current, { task: current, attempt: this.attemptAt(current), retries: 0 });
    if (current && !this.isLikelyBrief(current)) this.watchHooks(current);
    // vitest names the task just before its first `await`, so all that follows from there inherits the context.
    const context = current?.concurrent ? this.running.get(current) : undefined;
    if (context ?? this.journal.within) this.journal.testContext.enterWith(context);
  }

  onActivity({ current }: WorkerState): void {
    const own = (this.journal.testContext.getStore() as Running | undefined)?.task;
    const task = own && this.running.has(own) ? own : current;
    if (!task) return;
    this.watchHooks(task);
    this.readResult(task);
  }

  /** Watching hooks costs more than a brief test does. A test with the same hooks is watched from its first call or sleep. */
  private isLikelyBrief({ type, suite, file, retry }: Task): boolean {
    const last = this.lastBrief;
    return last !== undefined && type === 'test' && !retry && suite === last.suite && file === last.file;
  }

  private enterFile(path: string | undefined): void {
    if (path === this.file?.path) return;
    this.journal.end(this.file?.span);
    this.file = path === undefined ? undefined : { path, span: openFile(this.journal, path) };
  }

  /** Hooks show only in a task's result, which vitest writes to as each kind of them starts and ends. */
  private watchHooks(task: Task): void {
    if (!isFirstSight(task)) return;
    const onChange = (): void => this.readResult(task);
    watchProperty(task, 'result', (result) =>
      watchProperty(result, 'hooks', (hooks) => {
        for (const type of HOOK_TYPES) watchProperty(hooks, type, onChange);
      }),
    );
  }

  /** A retry shows there too, and is noticed at its first hook, call or sleep. */
  private readResult(task: Task): void {
    const test = this.running.get(task);
    if (test && test.retries !== (task.result?.retryCount ?? 0)) {
      this.closeHook(task);
      test.attempt.finish('failed');
      Object.assign(test, { attempt: this.attemptAt(task), retries: task.result?.retryCount ?? 0 });
    }
    // A hook that threw stays at "run", so the later one counts.
    const type = Object.entries(task.result?.hooks ?? {}).findLast(([, state]) => state === 'run')?.[0];
    if (this.hooks.get(task)?.type === type) return;
    this.closeHook(task);
    if (type === undefined) return;
    const suite = task.type === 'test' ? undefined : namesOf(task);
    this.hooks.set(task, { type, span: openHook(this.journal, type, this.file?.path, suite) });
  }

  private finishTests(areAllOver: boolean): void {
    for (const { task, attempt } of this.running.values()) {
      const { state = '', duration } = task.result ?? {};
      if (duration === undefined && !areAllOver) continue;
      this.closeHook(task);
      attempt.finish((OUTCOMES as Partial<Record<string, 'passed' | 'failed' | 'skipped'>>)[state]);
      this.running.delete(task);
      const isBrief = (duration ?? 0) < LIMITS.briefSeconds * 1000;
      this.lastBrief = isBrief && ++this.briefTests >= LIMITS.briefTests.vitest ? task : undefined;
    }
  }

  /** A test that is marked as skipped never becomes the current one. */
  private noteSkipped(task: Task): void {
    for (const child of task.tasks ?? []) this.noteSkipped(child);
    if (task.type !== 'test' || (task.mode !== 'skip' && task.mode !== 'todo') || this.known.has(task)) return;
    this.attemptAt(task).finish('skipped');
  }

  private attemptAt(test: Task): Attempt {
    this.known.add(test);
    const fields = { name: titleOf(namesOf(test)), file: this.file?.path, variant: test.file?.projectName };
    return new Attempt(this.journal, fields, test);
  }

  private closeHook(task: Task): void {
    this.journal.end(this.hooks.get(task)?.span);
    this.hooks.delete(task);
  }
}

export function followVitest(journal: Journal): void {
  if (!process.env.VITEST) return;
  const adapter = new VitestAdapter(journal);
  const define = Object.defineProperty;

  const follow = (state: WorkerState, context: object): void => {
    if (!isFirstSight(state)) return;
    const { mode, setupFiles, env } = state.config ?? {};
    journal.nameRunner('vitest', [mode, setupFiles, env]);
    let { current } = state;
    define(state, 'current', {
      configurable: true,
      enumerable: true,
      get: () => current,
      set(task: Task | undefined) {
        current = task;
        ignoreErrors(() => watchDefinitions(task === undefined));
        ignoreErrors(() => adapter.onCurrent(state));
      },
    });
    journal.beforeActivity = () => adapter.onActivity(state);
    const vm = loadBuiltin('node:vm');
    if (vm.isContext(context)) ignoreRacedSleeps(vm.runInContext('Promise', context) as PromiseConstructor);
  };

  // vitest defines the state, and does not assign it, so a setter would never be called.
  observe(Object, 'defineProperty', ([owner, name, descriptor]) => {
    if (name === '__vitest_worker__') follow((descriptor as { value: WorkerState }).value, owner as object);
    if (name === '__vitest_index__') followPolls((descriptor as { value: unknown }).value, journal);
  });
  const watching = Object.defineProperty;
  // It does so only between files, so a file's own code has the real function.
  const watchDefinitions = (isOn: boolean): void => {
    if (Object.defineProperty === (isOn ? define : watching)) Object.defineProperty = isOn ? watching : define;
  };
}
