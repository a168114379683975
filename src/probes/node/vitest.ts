// Follows vitest through `__vitest_worker__.current`, which is internal. Under `test.concurrent` it names only the
// test that started last, so every test that has started is kept until it has a result.
import { ignoreErrors, type Journal } from './journal.js';
import { Attempt, openFile, openHook, titleOf } from './spans.js';
import { followPolls, type VitestExports } from './vitest-polls.js';
import { wrap } from './wrap.js';

interface Task {
  type: string;
  name: string;
  mode?: string;
  suite?: Task;
  tasks?: Task[];
  /** Only on the task that is the file. */
  filepath?: string;
  result?: { state?: string; duration?: number; retryCount?: number; hooks?: Record<string, string> };
}

interface WorkerState {
  current?: Task;
  filepath?: string;
}

const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' } as const;

function namesOf(task: Task | undefined): string[] {
  return task && task.filepath === undefined ? [...namesOf(task.suite), task.name] : [];
}

class Follower {
  private readonly running = new Map<Task, { attempt: Attempt; retries: number }>();
  private readonly known = new WeakSet<Task>();
  private file: { path: string | undefined; span: string } | undefined;
  private hook: { task: Task; type: string; span: string } | undefined;

  constructor(private readonly journal: Journal) {}

  onCurrent(state: WorkerState): void {
    this.closeHook();
    for (const [test, { attempt }] of this.running) {
      const { state: result = '', duration } = test.result ?? {};
      if (duration === undefined && state.current) continue;
      attempt.finish((OUTCOMES as Partial<Record<string, 'passed' | 'failed' | 'skipped'>>)[result]);
      this.running.delete(test);
    }
    const path = state.current && (state.current.filepath ?? this.file?.path ?? state.filepath);
    if (path !== this.file?.path) {
      this.journal.end(this.file?.span);
      this.file = path === undefined ? undefined : { path, span: openFile(this.journal, path) };
    }
    // The file becomes the current task again after each of its top-level tests.
    if (state.current?.filepath !== undefined && state.current.tasks?.length && !this.known.has(state.current)) {
      this.known.add(state.current);
      this.noteSkipped(state.current);
    }
    if (state.current?.type === 'test' && !this.running.has(state.current)) this.start(state.current);
  }

  /** Hooks and retries show only in a task's result, so their spans start with their first call or sleep. */
  onActivity({ current }: WorkerState): void {
    for (const [test, { attempt, retries }] of this.running) {
      if ((test.result?.retryCount ?? 0) === retries) continue;
      this.closeHook();
      attempt.finish('failed');
      this.start(test);
    }
    const hooks = Object.entries(current?.result?.hooks ?? {});
    // A hook that threw stays at "run", so the later one counts.
    const type = hooks.findLast(([, state]) => state === 'run')?.[0];
    if (this.hook?.task === current && this.hook?.type === type) return;
    this.closeHook();
    if (!current || type === undefined) return;
    const suite = current.type === 'test' ? undefined : namesOf(current);
    this.hook = { task: current, type, span: openHook(this.journal, type, this.file?.path, suite) };
  }

  /** A test that is marked as skipped never becomes the current one. */
  private noteSkipped(task: Task): void {
    for (const child of task.tasks ?? []) this.noteSkipped(child);
    if (task.type !== 'test' || (task.mode !== 'skip' && task.mode !== 'todo') || this.known.has(task)) return;
    this.attemptAt(task).finish('skipped');
  }

  private attemptAt(test: Task): Attempt {
    this.known.add(test);
    return new Attempt(this.journal, { name: titleOf(namesOf(test)), file: this.file?.path });
  }

  private start(test: Task): void {
    this.running.set(test, { attempt: this.attemptAt(test), retries: test.result?.retryCount ?? 0 });
  }

  private closeHook(): void {
    this.journal.end(this.hook?.span);
    this.hook = undefined;
  }
}

export function followVitest(journal: Journal): void {
  if (!process.env.VITEST) return;
  const follower = new Follower(journal);
  const define = Object.defineProperty;
  const followed = new WeakSet<WorkerState>();

  const follow = (state: WorkerState): void => {
    if (followed.has(state)) return;
    followed.add(state);
    journal.nameRunner('vitest');
    let { current } = state;
    define(state, 'current', {
      configurable: true,
      enumerable: true,
      get: () => current,
      set(task: Task | undefined) {
        current = task;
        ignoreErrors(() => follower.onCurrent(state));
      },
    });
    journal.beforeActivity = () => follower.onActivity(state);
  };

  // vitest defines the state, and does not assign it, so a setter would never be called.
  wrap(Object, 'defineProperty', (callThrough, [, name, descriptor]) => {
    if (name === '__vitest_worker__') ignoreErrors(() => follow((descriptor as { value: WorkerState }).value));
    if (name === '__vitest_index__')
      ignoreErrors(() => followPolls((descriptor as { value: VitestExports }).value, journal));
    return callThrough();
  });
}
