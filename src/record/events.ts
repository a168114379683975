// Follows the engine's events. It subscribes before the suite starts, since a replay keeps only 256.
import type { IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { shortReference } from '../docker/command.js';
import { warning } from '../model/problems.js';
import { now } from '../probes/shared/clock.js';
import { BuildFollower } from './builds/index.js';
import { ContainerFacts, isMeantToStay } from './container-facts.js';
import { Engine } from './engine.js';
import type { Installed, RecorderContext } from './recorder.js';
import { Sampler } from './sampler/index.js';
import type { Workspace } from './workspace.js';

const RECONNECT_MS = 250;
/** Lets the event of the suite's last call arrive. */
const DRAIN_MS = 20;
const REMOVAL_PATIENCE_MS = 500;
const ANSWER_PATIENCE_MS = 1000;
/** Compose lists what a service depends on as `db:service_healthy:false,cache:service_started:false`. */
const DEPENDENCY = /(?<=^|,)[^:,]+/g;
// Exec events are left out: they carry whole command lines.
const FILTERS = {
  type: ['container', 'image'],
  event: ['create', 'start', 'health_status', 'kill', 'die', 'destroy', 'pull', 'tag'],
};

const eventSchema = v.object({
  Type: v.optional(v.string(), 'container'),
  Action: v.string(),
  timeNano: v.optional(v.number()),
  Actor: v.object({ ID: v.string(), Attributes: v.record(v.string(), v.string()) }),
});
const stateSchema = v.object({
  State: v.object({ Status: v.string() }),
  HostConfig: v.object({ AutoRemove: v.boolean() }),
});

export interface EngineEvent {
  type: string;
  action: string;
  /** A container's short id, or an image's id or reference. */
  id: string;
  attributes: Readonly<Record<string, string>>;
}

/** What looks at more than the events say. It never throws, and must not keep the suite or the report waiting. */
export interface Follower {
  onEvent(event: EngineEvent): void;
  stop(): Promise<void> | void;
}

class EventStream {
  private response: IncomingMessage | undefined;
  private stopped = false;
  private readonly facts: ContainerFacts;
  /** The labels of each container that was made during the run, and is not known to be removed. */
  private readonly existing = new Map<string, Record<string, string>>();
  private readonly questions: Promise<void>[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly workspace: Workspace,
    private readonly followers: readonly Follower[],
  ) {
    this.facts = new ContainerFacts(engine, workspace);
  }

  async start(): Promise<void> {
    await this.subscribe();
    this.questions.push(this.facts.noteEngine());
  }

  private async subscribe(): Promise<void> {
    const response = await this.engine.open(`/events?filters=${encodeURIComponent(JSON.stringify(FILTERS))}`);
    this.response = response;
    if (this.stopped) response.destroy();
    createInterface({ input: response })
      .on('line', (line) => this.onEvent(line))
      .on('error', () => undefined);
    response.once('close', () => void this.resubscribe());
  }

  async stop(): Promise<void> {
    await sleep(DRAIN_MS);
    this.questions.push(this.facts.noteUnreaped(this.existing));
    const stopping = this.followers.map(async (follower) => follower.stop());
    const removals = [...this.existing.keys()].map((id) => this.removalUnderWay(id));
    await Promise.race([Promise.all(removals), sleep(REMOVAL_PATIENCE_MS, undefined, { ref: false })]);
    this.stopped = true;
    this.response?.destroy();
    await Promise.race([Promise.all(this.questions), sleep(ANSWER_PATIENCE_MS, undefined, { ref: false })]);
    await Promise.all(stopping);
  }

  /** `docker stop` returns before a `--rm` container is removed, and an event can be late. Neither is left behind. */
  private async removalUnderWay(id: string): Promise<void> {
    const found = await this.engine.ask(stateSchema, `/containers/${id}/json`);
    const status = found?.State.Status ?? 'removing';
    const isGoing = status === 'removing' || (status === 'exited' && found?.HostConfig.AutoRemove);
    while (isGoing && this.existing.has(id) && !this.stopped) await sleep(DRAIN_MS);
  }

  private async resubscribe(): Promise<void> {
    if (!this.stopped) {
      const effect = 'Containers made or removed while it was away may be missing, or seem left behind.';
      this.workspace.report(
        warning('events-gap', `The engine's event stream broke; did the engine restart? ${effect}`),
      );
    }
    for (;;) {
      // Also before the first try, or a proxy that ends each stream at once would keep a core busy.
      await sleep(RECONNECT_MS, undefined, { ref: false });
      if (this.stopped) return;
      if (
        await this.subscribe().then(
          () => true,
          () => false,
        )
      )
        return;
    }
  }

  private onEvent(line: string): void {
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), eventSchema), line);
    if (!parsed.success) return;
    const { Type: type, Action, Actor, timeNano } = parsed.output;
    const { name = '', image = '', signal, ...labels } = Actor.Attributes;
    const id = shortReference(Actor.ID);
    const action = Action.replace('health_status: ', '');
    // Stamped on arrival, since the engine's clock may be another machine's.
    const [t, lag] = [now(), timeNano === undefined ? undefined : Date.now() / 1e3 - timeNano / 1e9];
    for (const follower of this.followers) follower.onEvent({ type, action, id, attributes: Actor.Attributes });
    if (type === 'image' && action === 'pull') this.workspace.append({ k: 'pull', t, lag, image: id });
    if (type !== 'container') return;
    this.workspace.append({
      k: 'container',
      id,
      t,
      action,
      name,
      image,
      signal,
      lag,
      // The project's label says nothing: compose also puts it on the images that it builds.
      compose: 'com.docker.compose.config-hash' in labels || 'com.docker.compose.oneoff' in labels,
      service: labels['com.docker.compose.service'],
      compose_files: action === 'create' ? labels['com.docker.compose.project.config_files'] : undefined,
      depends_on:
        action === 'create' ? (labels['com.docker.compose.depends_on']?.match(DEPENDENCY) ?? undefined) : undefined,
      stays: isMeantToStay(name, labels),
    });
    if (action === 'create') this.existing.set(id, labels);
    if (action === 'destroy') this.existing.delete(id);
    if (action === 'create') this.questions.push(this.facts.noteArchitecture(id, image));
    if (action === 'healthy') this.questions.push(this.facts.noteHealth(id));
  }
}

export async function installEvents(context: RecorderContext): Promise<Installed> {
  const engine = Engine.at(context.env);
  const sampler = new Sampler(engine, context);
  const stream = new EventStream(engine, context.workspace, [sampler, new BuildFollower(engine, context)]);
  await stream.start();
  return { onSuiteStart: (pid) => sampler.onSuiteStart(pid), stop: () => stream.stop() };
}
