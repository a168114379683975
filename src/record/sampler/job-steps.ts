// Notes each step of a job by the process that the runner starts for it, which has the step's id in its environment.
import type { LineOf } from '../../journal/schema.js';
import { readOnce } from './kernel-files.js';
import { findStartTime, type SuiteProcess } from './suite-processes.js';

export class JobSteps {
  private readonly noted = new Set<number>();

  /** `mark` is in the environment of this job's later steps, and of no other's. */
  constructor(
    private readonly mark: string,
    private readonly runner: number,
  ) {}

  /** A process that has forked but not yet started its program has no mark, and is looked at again. */
  look(processes: readonly SuiteProcess[]): LineOf<'step'>[] {
    return processes.flatMap((found) => {
      const { pid, parent, isTop } = found;
      const environment = !isTop || this.noted.has(pid) ? '' : `\0${readOnce(`/proc/${pid}/environ`)}`;
      if (!environment.includes(this.mark)) return [];
      this.noted.add(pid);
      const name = /\0GITHUB_ACTION=([^\0]+)/.exec(environment)?.[1];
      const t = findStartTime(found);
      return name === undefined ? [] : { k: 'step', name, t, by_runner: parent === this.runner || undefined };
    });
  }
}
