// Samples the suite's processes and the engine's containers, which shows what was at work, and when nothing was.
import { basename } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import * as v from 'valibot';
import { shortReference } from '../../docker/command.js';
import { BUSY_SHARE, type JournalLine, type LineOf, LONGEST_SAMPLE_S } from '../../journal/schema.js';
import { unique } from '../../model/collections.js';
import { ignoreErrors } from '../../model/errors.js';
import { roundToMicro } from '../../model/intervals.js';
import { now } from '../../probes/shared/clock.js';
import { appendLines } from '../../probes/shared/journal-writer.js';
import type { Engine } from '../engine.js';
import type { EngineEvent, Follower } from '../events.js';
import type { RecorderContext } from '../recorder.js';
import { repeat } from '../repeat.js';
import { type ContainerSample, ContainerView, type Inspected, inspectSchema, SERVICE_LABEL } from './container-view.js';
import { GoPackages } from './go-packages.js';
import { JobSteps } from './job-steps.js';
import { findNumber, readOnce } from './kernel-files.js';
import { MachineLoad } from './machine-load.js';
import { ProcessVariables } from './process-variables.js';
import { Programs } from './programs.js';
import { SampleWriter } from './sample-writer.js';
import { SuiteProcesses } from './suite-processes.js';
import { HostNetwork } from './traffic.js';

const INTERVAL_S = 0.1;
/** Samples come less often where they would otherwise take more than this share of a core. */
const CPU_BUDGET = 0.005;
const NOTICEABLE_S = 0.0005;
const EXIT_NOTICED_MS = 250;

/** The seconds, since the machine started, in which some task waited for a core, and in which all waited for a disk. */
function readPressure(): (number | undefined)[] {
  const read = (name: string, line: RegExp) => findNumber(readOnce(`/proc/pressure/${name}`), line, 1e6);
  return [read('cpu', /^some.*total=(\d+)/m), read('io', /^full.*total=(\d+)/m)];
}

/** The ends of an address by which the host reaches it, as `:PORT`, and the starts, as `IP:`. */
function listAddresses({ NetworkSettings: { Ports, Networks } }: Inspected): string[] {
  const ports = Object.values(Ports).flatMap((bindings) => bindings.map(({ HostPort }) => `:${HostPort}`));
  const own = Object.values(Networks).filter(({ IPAddress }) => IPAddress);
  return unique([...ports, ...own.map(({ IPAddress }) => `${IPAddress}:`)]);
}

/** A value for each container that has one, or nothing if none has. */
function byContainer<T>(
  samples: ReadonlyMap<string, ContainerSample>,
  read: (sample: ContainerSample) => T | undefined,
) {
  const pairs = [...samples]
    .map(([id, sample]) => [id, read(sample)] as const)
    .filter(([, value]) => value !== undefined);
  return pairs.length > 0 ? (Object.fromEntries(pairs) as Record<string, T>) : undefined;
}

function ifNoticeable(seconds: number): number | undefined {
  return seconds >= NOTICEABLE_S ? roundToMicro(seconds) : undefined;
}

/** What is followed on the host while the suite runs. */
interface HostView {
  suite: SuiteProcesses;
  programs: Programs;
  network: HostNetwork;
  load: MachineLoad;
  samples: SampleWriter;
}

export class Sampler implements Follower {
  /** A container is here from its start, and has its view once the engine has said where it is. */
  private readonly containers = new Map<string, { view?: ContainerView | undefined }>();
  private host: HostView | undefined;
  private readonly packages = new GoPackages();
  private readonly variables = new ProcessVariables();
  private steps: JobSteps | undefined;
  private pressure: (number | undefined)[] = [];
  private stopSampling: (() => void) | undefined;
  /** When the last sample was taken. */
  private sampled = 0;
  private cost = 0;
  private readonly unwritten: JournalLine[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly context: RecorderContext,
  ) {}

  /** Containers that ran before the suite count too, since it may be waiting for their work. */
  onSuiteStart(pid: number | undefined): void {
    if (readOnce('/proc/self/stat') === '') return;
    // From now on this process mostly waits for the kernel, so optimising its code would cost more than it gains.
    setFlagsFromString('--no-opt');
    const { workspace, env, job: whole } = this.context;
    // GitHub's runner marks all processes of a job, and a daemon from an earlier step may do the suite's work.
    const job = env.RUNNER_TRACKING_ID ? `RUNNER_TRACKING_ID=${env.RUNNER_TRACKING_ID}` : undefined;
    const ours = whole ? workspace.directory : (workspace.findTools()?.mark ?? workspace.directory);
    this.sampled = now();
    this.host = {
      suite: new SuiteProcesses({ pid, parent: whole?.runner }, { ours, job }),
      programs: new Programs(this.writeProgram, false),
      network: new HostNetwork(),
      load: new MachineLoad(),
      samples: new SampleWriter((line) => this.write(line), this.sampled),
    };
    this.steps = whole && new JobSteps(basename(workspace.directory), whole);
    this.pressure = readPressure();
    this.stopSampling = repeat(
      () => this.tick(),
      () => this.choosePause() * 1000,
    );
    void this.engine.ask(v.array(v.object({ Id: v.string() })), '/containers/json').then(async (running = []) => {
      for (const id of running.map(({ Id }) => shortReference(Id))) {
        if (!this.containers.has(id)) await this.follow(id, false);
      }
    });
  }

  onEvent({ engine, type, action, id }: EngineEvent): void {
    if (type !== 'container' || !this.host) return;
    if (action === 'start' || action === 'die') this.leave(id, true);
    if (action === 'start') void this.follow(id, true, engine);
  }

  stop(): void {
    const { host } = this;
    if (!host) return;
    this.stopSampling?.();
    ignoreErrors(() => this.sample());
    for (const id of this.containers.keys()) this.leave(id, false);
    host.samples.flush();
    host.suite.close();
    host.network.close();
    host.load.close();
    this.host = undefined;
    const [cpu, disk] = readPressure().map((total, index) => total && total - (this.pressure[index] ?? total));
    this.write({ k: 'pressure', cpu, disk });
    this.flush();
  }

  private async follow(id: string, isNew: boolean, engine = this.engine): Promise<void> {
    const slot: { view?: ContainerView | undefined } = {};
    this.containers.set(id, slot);
    const t = now();
    const inspect = () => engine.ask(inspectSchema, `/containers/${id}/json`);
    const inspected = await inspect();
    if (!inspected?.State.Pid || this.containers.get(id) !== slot) return;
    const title = inspected.Config.Labels[SERVICE_LABEL] ?? inspected.Config.Image;
    this.write({
      k: 'container-address',
      id,
      t,
      name: inspected.Name.slice(1),
      title,
      addresses: listAddresses(inspected),
    });
    const volumes = inspected.Mounts.filter(({ Type }) => Type === 'volume').map(({ Source }) => Source);
    if (volumes.length > 0) this.write({ k: 'container-facts', id, volumes });
    this.flush();
    slot.view = ignoreErrors(() => ContainerView.open(id, inspected, { isNew, write: this.writeProgram }));
    if (slot.view) return;
    // It may only have ended meanwhile, which the engine takes a moment to learn.
    await delay(EXIT_NOTICED_MS, undefined, { ref: false });
    const isStillRunning = (await inspect())?.State.Pid === inspected.State.Pid;
    if (isStillRunning && this.host) this.write({ k: 'container-facts', id, unseen: true });
    this.flush();
  }

  private leave(id: string, hasExited: boolean): void {
    const view = this.containers.get(id)?.view;
    this.containers.delete(id);
    if (!view) return;
    const t = now();
    view.sample(this.sampled, t);
    this.write({ k: 'container-facts', id, ...view.close(hasExited ? t : undefined) });
    this.flush();
  }

  private tick(): void {
    const before = process.cpuUsage();
    ignoreErrors(() => this.sample());
    const { user, system } = process.cpuUsage(before);
    this.cost += ((user + system) / 1e6 - this.cost) / 10;
  }

  private choosePause(): number {
    return Math.min(LONGEST_SAMPLE_S, Math.max(INTERVAL_S, this.cost / CPU_BUDGET));
  }

  /** Its timer calls this, from the suite's start on. */
  sample(): void {
    if (!this.host) return;
    const t = now();
    const since = this.sampled;
    this.sampled = t;
    const { cpu, isPressing, runner, processes } = this.host.suite.sample();
    this.context.workspace.keeper?.learn(this.variables.look(processes));
    for (const line of [...(this.steps?.look(processes, since, t) ?? []), ...this.packages.look(processes)])
      this.write(line);
    const programs = this.host.programs.look(processes, since, t);
    const { isDownloading, avoidedContainers, loopback } = this.host.network.look(t - since);

    const samples = new Map<string, ContainerSample>();
    let hasOwnTraffic = false;
    for (const [id, { view }] of this.containers) {
      const sample = view?.sample(since, t);
      if (!sample) continue;
      // The host's loopback may be anyone's, so only a container that is at work is taken to be answering on it.
      const answersOnHost = view?.usesHostNetwork && loopback.packets > 0 && sample.cpu > (t - since) * BUSY_SHARE;
      hasOwnTraffic ||= answersOnHost === true;
      samples.set(id, answersOnHost ? { ...sample, traffic: loopback } : sample);
      Object.assign(programs, sample.programs);
    }
    const load = this.host.load.look();
    const traffic = byContainer(samples, (sample) => sample.traffic);
    const line: LineOf<'sample'> = {
      k: 'sample',
      t,
      since,
      cpu: cpu || undefined,
      load: load && roundToMicro(load * (t - since)),
      pressing: isPressing || undefined,
      runner,
      containers: byContainer(samples, (sample) => ifNoticeable(sample.cpu)),
      programs: Object.keys(programs).length > 0 ? programs : undefined,
      disk: byContainer(samples, (sample) => ifNoticeable(sample.disk)),
      traffic,
      among_containers: traffic && avoidedContainers && !hasOwnTraffic ? true : undefined,
      downloading: isDownloading || undefined,
    };
    this.host.samples.add(line);
    this.flush();
  }

  /** A program's work is known only for whole lines of samples, so none of those spans its start or its end. */
  private readonly writeProgram = (line: JournalLine): void => {
    this.host?.samples.flush();
    this.write(line);
  };

  private write(line: JournalLine): void {
    this.unwritten.push(line);
  }

  /**
   * The lines of one look are written together, since a write costs more than most lines do. They go past the
   * workspace, which would keep a copy of each in memory.
   */
  private flush(): void {
    const { journal, keeper } = this.context.workspace;
    const lines = this.unwritten.splice(0);
    if (lines.length > 0) appendLines(journal, keeper?.seal(lines) ?? lines);
  }
}
