// Sleeps that the suite waited for, from the hooks and from the `sleep` shim.
import { groupBy } from '../../model/collections.js';
import { programName } from '../../model/docker-command.js';
import type { Interval } from '../../model/intervals.js';
import type { LineOf } from '../../model/journal.js';
import { outlives, siteOf, timingOf } from './calls.js';
import { markConcurrent, type Owner } from './entries.js';
import { type Context, lifeOf, lifeOfCommand, type Sighting } from './sightings.js';
import { type ReadSource, SleepSource } from './sleep-source.js';

interface Nap extends Interval {
  ending: LineOf<'end'> | undefined;
  owner: Owner | undefined;
  site: Sighting['site'];
  polling: boolean;
}

function fromHooks({ journal, owners, processes }: Context, source: SleepSource): Nap[] {
  // A Node process that a test starts is the thing under test, such as a server: its timers are its own.
  const lines = journal
    .all('sleep')
    .filter(({ proc }) => !owners.isNested(proc) || processes.byProc.get(proc)?.recorder !== 'node');
  const threads = groupBy(lines, ({ proc, daemon_thread }) => daemon_thread && `${proc} ${daemon_thread}`);
  return [...threads].flatMap(([daemonThread, sleeps]) => {
    const naps = sleeps.map((line) => ({
      ...lifeOf(line, journal),
      owner: owners.inProcess(line.proc, line.t),
      site: line,
      polling: source.polls(line.caller, line.origin),
    }));
    // A daemon thread that sleeps through several tests is a heartbeat that nobody waits for.
    const isHeartbeat = daemonThread !== undefined && naps.some(({ owner }) => owner?.entry !== naps[0]?.owner?.entry);
    return isHeartbeat ? [] : naps;
  });
}

function fromShim(context: Context, source: SleepSource): Nap[] {
  const { journal, owners, processes } = context;
  return journal
    .all('exec')
    .filter((exec) => programName(exec.argv[0] ?? '') === 'sleep')
    .map((exec) => {
      const join = processes.join(exec.ancestors, exec.t);
      const script = journal.scriptOf(exec);
      const { line, polling = false } = script === undefined ? {} : source.ofCommand(script, exec.argv[1] ?? '');
      const site = script === undefined ? (join?.spawn ?? {}) : { caller: line ? `${script}:${line}` : script };
      return { ...lifeOfCommand(exec, join?.spawn, context), owner: owners.ofCommand(exec, join), site, polling };
    });
}

function wasAwaited(nap: Nap, { journal, owners }: Context): boolean {
  // Ctrl-C also cancels the sleep that an asyncio test is waiting in.
  const wasCalledOff = nap.ending?.unawaited && !(nap.ending.code === undefined && journal.wasInterrupted(nap));
  if (wasCalledOff || nap.start > journal.window.end) return false;
  if (!nap.ending && !journal.interrupt && nap.owner?.entry.outcome !== 'unfinished') return false;
  if (nap.owner) return !outlives(nap, nap.owner);
  // A runner that sleeps while tests run is waiting for them.
  return owners.runningAt((nap.start + nap.end) / 2).length === 0;
}

export function addSleeps(context: Context, readSource: ReadSource): void {
  const source = new SleepSource(readSource);
  const naps = [...fromHooks(context, source), ...fromShim(context, source)].filter((nap) => wasAwaited(nap, context));
  for (const nap of naps.sort((a, b) => a.start - b.start)) {
    const owner = nap.owner ?? context.owners.outside(true);
    markConcurrent(owner, 'sleeps');
    owner.entry.sleeps.push({
      type: 'sleep',
      ...timingOf(nap, owner, context.journal),
      ...siteOf(nap.site, context.journal),
      polling: nap.polling || undefined,
    });
  }
}
