// Ends a suite: its process group, and whatever it started in other groups.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** A cancelled job has 7.5 s in all, and the report must fit in what these leave. */
const GRACE_AFTER_FIRST_SIGNAL_MS = 2500;
const GRACE_AFTER_SIGTERM_MS = 1000;
const GRACE_AFTER_SIGKILL_MS = 250;
const POLL_MS = 50;
const FOLLOW_MS = 500;
/** In /proc/PID/stat the state is field 3 and the start time field 22. */
const START_TIME_AFTER_STATE = 18;

interface Process {
  pid: number;
  parent: number;
  group: number;
}

/** Each as "pid state parent group". Slim images have no `ps`, and macOS has no /proc. */
function statusLines(): string[] {
  if (!existsSync('/proc/self/stat')) {
    const { stdout, error } = spawnSync('ps', ['-A', '-o', 'pid=,state=,ppid=,pgid='], { encoding: 'utf8' });
    return error ? [] : stdout.split('\n');
  }
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => {
      try {
        return readFileSync(`/proc/${pid}/stat`, 'latin1').replace(/\(.*\) /s, '');
      } catch {
        return '';
      }
    });
}

function liveProcesses(): Process[] {
  return statusLines()
    .map((line) => line.trim().split(/\s+/, 4))
    .filter(([, state]) => state !== undefined && !state.startsWith('Z'))
    .map(([pid, , parent, group]) => ({ pid: Number(pid), parent: Number(parent), group: Number(group) }));
}

/** When a process started, in the system's own terms. Nothing if it has ended. */
function readStartTime(pid: number): string | undefined {
  try {
    const hasProc = existsSync('/proc/self/stat');
    const status = hasProc
      ? readFileSync(`/proc/${pid}/stat`, 'latin1').replace(/.*\) /s, '')
      : execFileSync('ps', ['-o', 'state=,lstart=', '-p', String(pid)], { encoding: 'utf8', stdio: 'pipe' });
    const [state = '', ...rest] = status.trim().split(/\s+/);
    if (state.startsWith('Z')) return undefined;
    return hasProc ? rest[START_TIME_AFTER_STATE] : rest.join('-');
  } catch {
    return undefined;
  }
}

/** Names a live process by its pid and its start, so that a later one with that pid is not taken for it. */
export function identifyProcess(pid: number): string {
  const startTime = readStartTime(pid);
  return startTime ? `${pid} ${startTime}` : '';
}

/** The pid of the process that `identifyProcess` named, if it still lives. */
export function findProcess(identity: string): number | undefined {
  const pid = parseInt(identity);
  return pid > 0 && identifyProcess(pid) === identity ? pid : undefined;
}

export function sendSignal(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already, or is another user's.
  }
}

export class ProcessTree {
  /** Remembered, because a process whose parent dies is no longer a descendant. */
  private members: Set<number>;

  constructor(private readonly root: number) {
    this.members = new Set([root]);
  }

  /**
   * For a suite with no group of its own. Ctrl-C may end a script before we look, and nothing then leads to its
   * children. Returns what stops the following.
   */
  follow(): () => void {
    const timer = setInterval(() => this.refresh(), FOLLOW_MS);
    return () => clearInterval(timer);
  }

  /** As the runner does: a signal that lets fixtures clean up, then SIGTERM, then SIGKILL. */
  async end(first: NodeJS.Signals | 'already signalled'): Promise<void> {
    if (process.platform === 'win32') {
      spawnSync('taskkill', ['/pid', String(this.root), '/t', '/f']);
      return;
    }
    if (first !== 'already signalled') this.signal(first);
    if (await this.goneWithin(GRACE_AFTER_FIRST_SIGNAL_MS)) return;
    this.signal('SIGTERM');
    if (await this.goneWithin(GRACE_AFTER_SIGTERM_MS)) return;
    this.signal('SIGKILL');
    // A process may have been started between the look and the signal.
    if (!(await this.goneWithin(GRACE_AFTER_SIGKILL_MS))) this.signal('SIGKILL');
  }

  signal(signal: NodeJS.Signals): void {
    const others = this.refresh().filter(({ group }) => group !== this.root);
    sendSignal(-this.root, signal);
    for (const { pid } of others) sendSignal(pid, signal);
  }

  private refresh(): Process[] {
    const live = liveProcesses();
    const belongs = ({ pid, parent, group }: Process): boolean =>
      group === this.root || this.members.has(pid) || this.members.has(parent);
    for (let size = -1; size !== this.members.size;) {
      size = this.members.size;
      for (const { pid } of live.filter(belongs)) this.members.add(pid);
    }
    const alive = live.filter(belongs);
    this.members = new Set(alive.map(({ pid }) => pid));
    return alive;
  }

  private async goneWithin(ms: number): Promise<boolean> {
    const deadline = performance.now() + ms;
    while (this.refresh().length > 0) {
      if (performance.now() > deadline) return false;
      await sleep(POLL_MS);
    }
    return true;
  }
}
