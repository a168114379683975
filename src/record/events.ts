// Follows the engine's events. It subscribes before the suite starts, since a replay keeps only 256.
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { shortReference } from '../docker/command.js';
import { note } from '../model/problems.js';
import { now } from '../probes/shared/clock.js';
import { BuildFollower } from './builds/index.js';
import { ContainerFacts, isMeantToStay } from './container-facts.js';
import { Engine, engineHost } from './engine.js';
import { EventSubscription, type RawEvent } from './event-subscription.js';
import type { Installed, RecorderContext } from './recorder.js';
import { repeat } from './repeat.js';
import { Sampler } from './sampler/index.js';
import type { Workspace } from './workspace.js';

/** The event of the suite's last call gets this long to arrive, or until the engine has answered a later request. */
const DRAIN_MS = 20;
const REMOVAL_PATIENCE_MS = 500;
const ANSWER_PATIENCE_MS = 1000;
/** Compose lists what a service depends on as `db:service_healthy:false,cache:service_started:false`. */
const DEPENDENCY = /(?<=^|,)[^:,]+/g;

const infoSchema = v.object({ ID: v.string() });
const stateSchema = v.object({
  State: v.object({ Status: v.string() }),
  HostConfig: v.object({ AutoRemove: v.boolean() }),
});

export interface EngineEvent {
  engine: Engine;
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
  private stopped = false;
  readonly subscription: EventSubscription;
  private readonly facts: ContainerFacts;
  /** The labels of each container that was made during the run, and is not known to be removed. */
  private readonly existing = new Map<string, Record<string, string>>();
  private readonly questions: Promise<void>[] = [];

  constructor(
    readonly engine: Engine,
    private readonly workspace: Workspace,
    private readonly followers: readonly Follower[],
  ) {
    this.facts = new ContainerFacts(engine, workspace);
    this.subscription = new EventSubscription(engine, workspace, {
      onConnect: () => this.questions.push(this.facts.noteEngine()),
      onBreak: () => this.loseTrack(),
      onEvent: (event, age) => this.onEvent(event, age),
    });
  }

  async start(replayFrom?: number): Promise<void> {
    try {
      await this.subscription.open(replayFrom);
    } catch (error) {
      this.engine.letGo();
      await this.stopFollowers();
      throw error;
    }
  }

  async stop(): Promise<void> {
    await Promise.race([this.engine.ask(v.unknown(), '/_ping'), sleep(DRAIN_MS)]);
    this.questions.push(this.facts.noteUnreaped(this.existing));
    const stopping = this.stopFollowers();
    const removals = [...this.existing.keys()].map((id) => this.removalUnderWay(id));
    await Promise.race([Promise.all(removals), sleep(REMOVAL_PATIENCE_MS, undefined, { ref: false })]);
    this.stopped = true;
    await Promise.race([Promise.all(this.questions), sleep(ANSWER_PATIENCE_MS, undefined, { ref: false })]);
    await stopping.finally(() => this.subscription.close());
  }

  /** An engine that stops also stops its containers, and we no longer hear of that. They are not left behind. */
  private loseTrack(): void {
    for (const id of this.existing.keys()) this.workspace.append({ k: 'container-facts', id, lost: true });
    this.existing.clear();
  }

  private async stopFollowers(): Promise<void> {
    await Promise.all(this.followers.map(async (follower) => follower.stop()));
  }

  /** `docker stop` returns before a `--rm` container is removed, and an event can be late. Neither is left behind. */
  private async removalUnderWay(id: string): Promise<void> {
    const found = await this.engine.ask(stateSchema, `/containers/${id}/json`);
    const status = found?.State.Status ?? 'removing';
    const isGoing = status === 'removing' || (status === 'exited' && found?.HostConfig.AutoRemove);
    while (isGoing && this.existing.has(id) && !this.stopped) await sleep(DRAIN_MS);
  }

  private onEvent({ Type: type, Action, Actor, timeNano }: RawEvent, age: number): void {
    if (this.stopped) return;
    const { name = '', image = '', signal, ...labels } = Actor.Attributes;
    const id = shortReference(Actor.ID);
    const action = Action.replace('health_status: ', '');
    // Stamped on arrival, since the engine's clock may be another machine's.
    const t = now() - age;
    const lag = timeNano === undefined ? undefined : Date.now() / 1e3 - age - timeNano / 1e9;
    const event = { engine: this.engine, type, action, id, attributes: Actor.Attributes };
    for (const follower of this.followers) follower.onEvent(event);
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
    if (action === 'create') this.questions.push(this.facts.noteConfig(id, image));
    if (action === 'unhealthy') this.questions.push(this.facts.noteFailedHealthCheck(id));
    if (action === 'healthy') this.questions.push(this.facts.noteHealth(id));
  }
}

/** Calls `look` again and again, one call at a time. Returns what ends that with a last look. */
function keepLooking(look: () => Promise<unknown>): () => Promise<unknown> {
  let looking: Promise<unknown> | undefined;
  const lookOnce = () => (looking ??= look().finally(() => (looking = undefined)));
  const stop = repeat(() => void lookOnce());
  return () => {
    stop();
    return lookOnce();
  };
}

export async function installEvents(context: RecorderContext): Promise<Installed> {
  const { env, workspace } = context;
  const streams: EventStream[] = [];
  const follow = async (engine: Engine, sampling: Follower, replayFrom?: number): Promise<void> => {
    const stream = new EventStream(engine, workspace, [sampling, new BuildFollower(engine, context)]);
    await stream.start(replayFrom);
    streams.push(stream);
  };
  const first = Engine.at(env);
  const sampler = new Sampler(first, context);
  await follow(first, sampler);

  // The docker context can change to another engine, as it does after docker/setup-docker-action.
  const followedHosts = new Set([engineHost(env)]);
  let lastOnFollowedHost = Date.now();
  const followContext = async (): Promise<void> => {
    const host = engineHost(env);
    if (followedHosts.has(host)) {
      lastOnFollowedHost = Date.now();
      return;
    }
    const engine = Engine.at({ ...env, DOCKER_HOST: host });
    const info = await engine.ask(infoSchema, '/info');
    if (!info) return;
    // Two addresses can lead to one engine, whose events must count once.
    const others = await Promise.all(streams.map((stream) => stream.engine.ask(infoSchema, '/info')));
    // One sampler serves all engines, and ends with the first.
    const sampling: Follower = { onEvent: (event) => sampler.onEvent(event), stop: () => undefined };
    if (!others.some((other) => other?.ID === info.ID)) await follow(engine, sampling, lastOnFollowedHost / 1e3);
    followedHosts.add(host);
  };

  const stopLooking = keepLooking(() =>
    Promise.allSettled([followContext(), ...streams.map(({ subscription }) => subscription.catchUp())]),
  );
  const stop = async (): Promise<void> => {
    await stopLooking();
    const message = 'The docker context changed to an engine that we could not reach, so its containers are missing.';
    if (!followedHosts.has(engineHost(env))) workspace.report(note('events-off', message));
    await Promise.all(streams.map((stream) => stream.stop()));
  };
  return { onSuiteStart: (pid) => sampler.onSuiteStart(pid), stop };
}
