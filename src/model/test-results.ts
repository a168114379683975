// What a test runner's own result file says: names, outcomes and times, but no calls.
import { maxBy } from './collections.js';
import { type Interval, roundToMicro } from './intervals.js';
import { emptyProfile, type Entry, type Outcome, type Profile } from './profile.js';

/** Times are milliseconds since 1970. An end is Infinity if the file stops before it. */
export interface TestResult extends Interval {
  name: string;
  outcome: Outcome | undefined;
  /** When its own code ran, which leaves out its pauses and its subtests. */
  spans: Interval[];
}

/** The tests that one process ran. */
export interface ProcessResults extends Interval {
  runner: string;
  tests: TestResult[];
}

export interface TestResults {
  processes: ProcessResults[];
}

/** Hands out the lowest worker number that is free, so one process after another shares a lane. */
export class WorkerNames {
  private readonly busyUntil: number[] = [];

  take({ start, end }: Interval): string {
    const free = this.busyUntil.findIndex((until) => until <= start);
    const lane = free < 0 ? this.busyUntil.length : free;
    this.busyUntil[lane] = end;
    return `worker ${lane + 1}`;
  }
}

/** Those that ran a test, by their start. */
export function orderProcesses(processes: readonly ProcessResults[]): ProcessResults[] {
  return processes.filter(({ tests }) => tests.length > 0).sort((a, b) => a.start - b.start);
}

/** The profile of results that no run of ours goes with. Its clock starts with the first process. */
export function resultsToProfile(processes: readonly ProcessResults[]): Profile {
  const [first, last] = [-maxBy(processes, ({ start }) => -start), maxBy(processes, ({ end }) => end)];
  const offset = (time: number): number => roundToMicro((Math.min(time, last) - first) / 1000);
  const workers = new WorkerNames();
  const attempts = new Map<string, number>();
  const tests = orderProcesses(processes).flatMap((process, index) => {
    const ranBy = { worker: workers.take(process), runner: process.runner, process: index + 1 };
    return process.tests.map(({ name, outcome, spans: own }): Entry => {
      const attempt = (attempts.get(name) ?? 0) + 1;
      attempts.set(name, attempt);
      const spans = own.map(({ start, end }) => ({
        start_s: offset(start),
        duration_s: roundToMicro(offset(end) - offset(start)),
      }));
      return { name, role: 'test', ...ranBy, attempt, outcome, spans, activities: [], measured: {} };
    });
  });
  return { ...emptyProfile(), tests };
}
