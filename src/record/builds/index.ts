// Records builds while the suite goes on. It asks nothing of the engine until there is a sign of a build.
import { setTimeout as sleep } from 'node:timers/promises';
import { does, isCompose, mayBuild } from '../../docker/operations.js';
import { parseLine } from '../../journal/schema.js';
import type { Engine } from '../engine.js';
import type { EngineEvent, Follower } from '../events.js';
import { findStartedCall, JournalTail, type StartedCall } from '../journal-tail.js';
import type { RecorderContext } from '../recorder.js';
import { repeat } from '../repeat.js';
import { Builders } from './builders.js';
import { noteImage, noteStepContainer } from './classic.js';
import { noteComposeBuilds } from './compose-config.js';

/** The longest that the report waits for builds that are still unread. */
const PATIENCE_MS = 2000;
/** Only lines that match this are parsed. */
const WORTH_PARSING = /build|bake|compose|"k":"interrupt"/;
const END = /"k":"end"/;
const ID = /"id":"([^"]*)"/;

/** Most calls of `compose up` build nothing. */
function asksForBuild({ operation, command }: StartedCall): boolean {
  return does(operation, 'builds') || command.includes('--build');
}

export class BuildFollower implements Follower {
  private readonly stopped = new AbortController();
  private readonly journal: JournalTail;
  /** The calls that may build and have not ended, by their ids. */
  private readonly open = new Map<string, StartedCall>();
  private wasCancelled = false;
  private readonly builders: Builders;
  private readonly stopLooking = repeat(() => this.look());
  /** The calls of the last look. An event can arrive after its call has ended. */
  private recent: StartedCall[] = [];
  private readonly askedCompose = new Set<string>();
  private readonly questions: Promise<unknown>[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly context: RecorderContext,
  ) {
    this.journal = new JournalTail(context.workspace.journal);
    this.builders = new Builders(engine, context, this.stopped.signal);
  }

  onEvent({ type, action, id, attributes: { name = '', image = '' } }: EngineEvent): void {
    const isStep = type === 'container' && action === 'create' && image.startsWith('sha256:');
    const isTag = type === 'image' && action === 'tag';
    if ((!isStep && !isTag) || this.stopped.signal.aborted) return;
    const calls = [...this.recent, ...this.look()];
    if (calls.length === 0) return;
    if (isTag) this.builders.connect(true);
    const question = isStep ? this.onStepContainer(id, calls) : this.onTag(id, name, calls);
    this.questions.push(question.catch(() => undefined));
  }

  async stop(): Promise<void> {
    this.stopLooking();
    this.look();
    if (!this.wasCancelled) {
      const patience = sleep(PATIENCE_MS, undefined, { signal: this.stopped.signal }).catch(() => undefined);
      await Promise.race([Promise.allSettled([this.builders.catchUp(), ...this.questions]), patience]);
    }
    this.stopped.abort();
  }

  /**
   * Gives the calls that may build and were running at any time since the last look. The engine has no event for a
   * build, and looking for one only during such a call keeps a run without builds free of cost.
   */
  private look(): StartedCall[] {
    const recent = new Map(this.open);
    for (const text of this.journal.readNewLines()) {
      if (END.test(text)) this.open.delete(ID.exec(text)?.[1] ?? '');
      if (!WORTH_PARSING.test(text)) continue;
      const line = parseLine(this.context.workspace.keeper?.reveal(text) ?? text);
      this.wasCancelled ||= line?.k === 'interrupt' && line.reason === 'cancel';
      const call = findStartedCall(line);
      if (call && mayBuild(call.operation)) for (const calls of [this.open, recent]) calls.set(call.id, call);
    }
    this.recent = [...recent.values()];
    if (this.recent.length > 0) this.builders.connect(this.recent.some(asksForBuild));
    return this.recent;
  }

  private async onStepContainer(id: string, calls: readonly StartedCall[]): Promise<void> {
    await Promise.all([noteStepContainer(id, this.engine, this.context.workspace), this.askCompose(calls)]);
  }

  private async onTag(id: string, image: string, calls: readonly StartedCall[]): Promise<void> {
    if (await noteImage(id, image, this.engine, this.context.workspace)) await this.askCompose(calls);
  }

  private async askCompose(calls: readonly StartedCall[]): Promise<void> {
    const asking = calls.map(async (call) => {
      if (!isCompose(call.operation) || this.askedCompose.has(call.id)) return;
      this.askedCompose.add(call.id);
      await noteComposeBuilds(call, this.context, this.stopped.signal);
    });
    await Promise.allSettled(asking);
  }
}
