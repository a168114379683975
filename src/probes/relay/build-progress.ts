// Notes when each step of the classic builder begins, from its answer to `/build`. The answer has no times, so they
// are those of its arrival. It also holds the output of the steps, none of which is kept.
import * as v from 'valibot';
import type { JournalLine, LineOf } from '../../journal/schema.js';

/** A longer message is output, since an instruction has at most 64 KiB a line. */
const LONGEST_MESSAGE_BYTES = 1 << 18;
const NEWLINE = 10;
const STEP = /^Step (\d+)\/(\d+) : (.+)$/;
const messageSchema = v.pipe(v.string(), v.parseJson(), v.object({ stream: v.string() }));

export class BuildProgress {
  private contextBytes = 0;
  private unread: Buffer = Buffer.alloc(0);
  private step = 0;
  private total: string | undefined;
  /** While a step's container runs, a message may be its output, however much it looks like the builder's. */
  private isRunning = false;

  constructor(
    private readonly call: string,
    private readonly url: string,
    private readonly now: () => number,
    private readonly write: (line: JournalLine) => void,
  ) {}

  countContext(chunk: Buffer): void {
    this.contextBytes += chunk.length;
  }

  /** A request with no body names a context that the engine fetches, whose size we do not see. */
  noteSent(): void {
    const dockerfile = new URLSearchParams(/\?(.*)/s.exec(this.url)?.[1]).get('dockerfile') ?? undefined;
    this.note({ context_bytes: this.contextBytes || undefined, dockerfile });
  }

  readAnswer(chunk: Buffer): void {
    let bytes = Buffer.concat([this.unread, chunk]);
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE)) {
      const message = v.safeParse(messageSchema, bytes.toString('utf8', 0, end));
      if (message.success) this.readMessage(message.output.stream);
      bytes = bytes.subarray(end + 1);
    }
    this.unread = bytes.length > LONGEST_MESSAGE_BYTES ? Buffer.alloc(0) : bytes;
  }

  private readMessage(text: string): void {
    if (/^ ---> Running in [\da-f]{12}\n$/.test(text)) this.isRunning = true;
    else if (/^ ---> (?:[\da-f]{12})?\n$/.test(text)) this.isRunning = false;
    if (this.isRunning) return;
    if (text === ' ---> Using cache\n') this.note({ step: this.step, cached: true });
    const [, step, total, name] = STEP.exec(text) ?? [];
    if (Number(step) !== this.step + 1 || total !== (this.total ??= total)) return;
    this.note({ step: ++this.step, name });
  }

  private note(facts: Omit<LineOf<'build-progress'>, 'k' | 'call' | 't'>): void {
    this.write({ k: 'build-progress', call: this.call, t: this.now(), ...facts });
  }
}
