// This process's lines of the journal. It says nothing until it has something to record.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { JournalLine, LineOf } from '../../journal/schema.js';
import { ignoreErrors } from '../../model/errors.js';
import { now } from '../shared/clock.js';
import { appendLines, markLoss, openJournal, writeLines } from '../shared/journal-writer.js';
import { closeSync, openSync, readStart } from '../shared/originals.js';
import { parseProcessStatus } from '../shared/process-status.js';
import type { HookSettings } from '../shared/settings.js';
import { noteStackFormatter } from './call-site.js';
import { fingerprintEnvironment } from './fingerprint.js';
import { loadBuiltin } from './modules.js';
import { Secrets } from './secrets.js';

const MAX_ANCESTORS = 64;

export type Fields<K extends JournalLine['k']> = Omit<LineOf<K>, 'k' | 'id' | 't' | 'proc'>;

// A fault of the recorder costs a record and never a test, so every part of the hook uses this.
export { ignoreErrors };

function ancestors(): number[] {
  const chain = [process.pid];
  for (let pid = process.ppid; pid > 1 && chain.length < MAX_ANCESTORS;) {
    chain.push(pid);
    pid = parseProcessStatus(readStart(`/proc/${pid}/stat`))?.parent ?? 0;
  }
  return chain;
}

export class Journal {
  /** A runner that cannot tell us when its hooks start is asked just before each call or sleep. */
  beforeActivity: (() => void) | undefined;
  runsTests = false;
  /** The test that the running code belongs to. It slows every promise, so only concurrent tests are given one. */
  readonly testContext = new AsyncLocalStorage<{ attempt: { id: string } } | undefined>();
  private readonly startedAt = now();
  private name: string | undefined;
  /** Kept open from the first test or hook on. One that came and went would upset a test that counts descriptors. */
  private descriptor: number | undefined;
  private runner: string | undefined;
  private serial = 0;
  private release: (() => void) | undefined;

  readonly secrets: Secrets;

  constructor(readonly settings: HookSettings) {
    this.secrets = new Secrets(settings.secrets, () => this.newId());
  }

  get proc(): string {
    if (this.name === undefined) {
      // It is short because each test's lines have it four times.
      const parts = [process.pid, loadBuiltin('node:worker_threads').threadId, Math.floor(this.startedAt * 1000)];
      this.name = `n${parts.map((part) => part.toString(36)).join('.')}`;
      this.introduce();
      process.once('exit', () => {
        this.secrets.look();
        this.end(`${this.proc}:`);
      });
    }
    return this.name;
  }

  get within(): string | undefined {
    return this.testContext.getStore()?.attempt.id;
  }

  /** `configuration` is for a runner whose workers do not have its command line. */
  nameRunner(runner: string, configuration?: unknown): void {
    if (runner === this.runner) return;
    this.runner = runner;
    if (this.name !== undefined) this.introduce();
    const environment = ignoreErrors(() => fingerprintEnvironment(this.settings, configuration));
    this.append({ k: 'launch', id: this.newId(), t: now(), proc: this.proc, environment });
  }

  /** Has `release` called before the next line is written, so that it can write the lines that it held back. */
  hold(release: () => void): void {
    this.release = release;
  }

  newId(): string {
    return `${this.proc}:${++this.serial}`;
  }

  open(fields: Fields<'open'>, id = this.newId()): string {
    noteStackFormatter();
    if (!this.runsTests) {
      // Tells the `env` shim that what runs below this process is a test's own business.
      ignoreErrors(() => closeSync(openSync(`${this.settings.test_markers}/${process.pid}`, 'w')));
      this.descriptor ??= ignoreErrors(() => openJournal(this.settings.journal));
      this.runsTests = true;
    }
    this.append({ k: 'open', id, t: now(), proc: this.proc, within: this.within, ...fields });
    return id;
  }

  /** The time of an activity that is about to start. */
  activityTime(): number {
    ignoreErrors(() => this.beforeActivity?.());
    return now();
  }

  activity(t: number, line: ({ k: 'sleep' } & Fields<'sleep'>) | ({ k: 'spawn' } & Fields<'spawn'>)): string {
    const id = this.newId();
    this.append({ ...line, id, t, proc: this.proc, within: this.within });
    return id;
  }

  end(id: string | undefined, fields: Fields<'end'> = {}): void {
    if (id !== undefined) this.append({ k: 'end', id, t: now(), ...fields });
  }

  private introduce(): void {
    const { proc, startedAt: t, runner } = this;
    this.append({ k: 'process', proc, t, recorder: 'node', runner, ancestors: ancestors() });
  }

  append(given: JournalLine): void {
    const { release } = this;
    this.release = undefined;
    if (given.k !== 'requests') ignoreErrors(() => release?.());
    const line = this.secrets.seal(given);
    const { descriptor, settings } = this;
    if (descriptor === undefined) appendLines(settings.journal, [line]);
    else if (!ignoreErrors(() => writeLines(descriptor, [line]))) markLoss(settings.journal);
  }
}
