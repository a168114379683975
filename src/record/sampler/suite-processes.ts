// Follows the CPU time of the suite's processes.
import { now } from '../../probes/shared/clock.js';
import { parseProcessStatus, type ProcessStatus } from '../../probes/shared/process-status.js';
import { RUNNERS } from '../../runners/index.js';
import { KernelFile, listPids, readOnce, readStatus } from './kernel-files.js';

export const TICKS_PER_SECOND = 100;
const CLOCK_READS = { atATime: 3, inAll: 30 };
const RUNNER_BY_PROGRAM = new Map(RUNNERS.flatMap(({ name, programs = [] }) => programs.map((one) => [one, name])));

export interface SeenProcess extends ProcessStatus {
  pid: number;
}

export interface SuiteProcess extends SeenProcess {
  /** Its parent is not the suite's. */
  isTop: boolean;
}

let bootTime = -Infinity;
let clockReads = 0;

/** When a process started, on the recorders' clock. */
export function findStartTime({ startTicks }: ProcessStatus): number {
  // On a busy machine time passes between the reads of the two clocks, which makes the boot seem earlier.
  for (let reads = 0; reads < CLOCK_READS.atATime && clockReads < CLOCK_READS.inAll; reads++, clockReads++) {
    const before = now();
    bootTime = Math.max(bootTime, before - parseFloat(readOnce('/proc/uptime')));
  }
  return bootTime + startTicks / TICKS_PER_SECOND;
}

export interface SuiteSample {
  /** CPU seconds since the last sample. */
  cpu: number;
  /** A process wanted a core or the disk at the last sample and still does, whether or not it got any. */
  isPressing: boolean;
  /** The name of a test runner that has no hook, if one is running. */
  runner?: string | undefined;
  processes: SuiteProcess[];
}

export class SuiteProcesses {
  private readonly load = new KernelFile('/proc/loadavg');
  private readonly members = new Map<number, { file: KernelFile; wasPressing: boolean }>();
  private others = new Set<number>();
  private lastPid = '';
  private ticks = 0;

  /**
   * The suite is the process `root.pid`, or the children of `root.parent`. Any other process belongs to it if its
   * environment holds `marks.ours`, or, for one that was there before the suite, `marks.job`.
   */
  constructor(
    private readonly root: { pid: number | undefined; parent: number | undefined },
    private readonly marks: { ours: string; job: string | undefined },
  ) {}

  sample(): SuiteSample {
    this.findNewProcesses();
    const sample: SuiteSample = { cpu: 0, isPressing: false, processes: [] };
    let ticks = 0;
    for (const [pid, member] of this.members) {
      const status = parseProcessStatus(member.file.read());
      if (!status) {
        member.file.close();
        this.members.delete(pid);
        continue;
      }
      const isPressing = status.state === 'R' || status.state === 'D';
      sample.isPressing ||= isPressing && member.wasPressing;
      sample.runner ??= RUNNER_BY_PROGRAM.get(status.program);
      member.wasPressing = isPressing;
      sample.processes.push({ pid, ...status, isTop: !this.members.has(status.parent) });
      ticks += status.cpuTicks;
    }
    // The sum falls when a process ends that none of the suite's waited for.
    sample.cpu = Math.max(0, ticks - this.ticks) / TICKS_PER_SECOND;
    this.ticks = ticks;
    return sample;
  }

  close(): void {
    this.load.close();
    for (const { file } of this.members.values()) file.close();
  }

  /** Lists /proc only if the system has handed out a pid since the last time. */
  private findNewProcesses(): void {
    const lastPid = this.load.read().split(' ')[4] ?? '';
    if (lastPid === this.lastPid) return;
    const mark = this.lastPid === '' ? (this.marks.job ?? this.marks.ours) : this.marks.ours;
    this.lastPid = lastPid;
    const others = new Set<number>();
    for (const pid of listPids().filter((one) => !this.members.has(one))) {
      if (this.others.has(pid) || !this.isMember(pid, mark)) others.add(pid);
      else this.members.set(pid, { file: new KernelFile(`/proc/${pid}/stat`), wasPressing: false });
    }
    this.others = others;
  }

  private isMember(pid: number, mark: string): boolean {
    if (pid === this.root.pid) return true;
    const parent = readStatus(pid)?.parent;
    if (parent === undefined) return false;
    if (this.members.has(parent) || parent === this.root.parent) return true;
    // Our own processes may have the marks too.
    const environment = pid === process.pid || parent === process.pid ? '' : readOnce(`/proc/${pid}/environ`);
    return environment.includes(mark);
  }
}
