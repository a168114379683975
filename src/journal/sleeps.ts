// Sleeps that the suite waited for, from the hooks and from the `sleep` shim.
import { programName } from '../docker/command.js';
import { groupBy } from '../model/collections.js';
import type { Interval } from '../model/intervals.js';
import { locateSite, outlives, placeInOwner } from './calls.js';
import { addActivity, type Owner } from './entries.js';
import { type Context, measureCommand, measureLife, type ObservedCall } from './observed-calls.js';
import type { LineOf } from './schema.js';
import { type ReadSource, SleepSource } from './sleep-source.js';

interface ObservedSleep extends Interval {
  ending: LineOf<'end'> | undefined;
  owner: Owner | undefined;
  site: ObservedCall['site'];
  polling: boolean;
}

function fromHooks({ journal, owners, processes }: Context, source: SleepSource): ObservedSleep[] {
  // A Node process that a test starts is the thing under test, such as a server: its timers are its own.
  const lines = journal
    .all('sleep')
    .filter(({ proc }) => !owners.isNested(proc) || processes.byProc.get(proc)?.recorder !== 'node');
  const threads = groupBy(lines, ({ proc, daemon_thread }) => daemon_thread && `${proc} ${daemon_thread}`);
  return [...threads].flatMap(([daemonThread, sleeps]) => {
    const observed = sleeps.map((line) => ({
      ...measureLife(line, journal),
      owner: owners.inProcess(line.proc, line.t),
      site: line,
      polling: source.polls(line.caller, line.origin),
    }));
    // A daemon thread that sleeps through several tests is a heartbeat that nobody waits for.
    const isHeartbeat =
      daemonThread !== undefined && observed.some(({ owner }) => owner?.entry !== observed[0]?.owner?.entry);
    return isHeartbeat ? [] : observed;
  });
}

function fromShim(context: Context, source: SleepSource): ObservedSleep[] {
  const { journal, owners, processes } = context;
  return journal
    .all('exec')
    .filter((exec) => programName(exec.argv[0] ?? '') === 'sleep')
    .map((exec) => {
      const join = processes.join(exec.ancestors, exec.t);
      const script = journal.findScript(exec);
      const { line, polling = false } = script === undefined ? {} : source.ofCommand(script, exec.argv[1] ?? '');
      const site = script === undefined ? (join?.spawn ?? {}) : { caller: line ? `${script}:${line}` : script };
      return { ...measureCommand(exec, join?.spawn, context), owner: owners.ofCommand(exec, join), site, polling };
    });
}

function wasAwaited(sleep: ObservedSleep, { journal, owners }: Context): boolean {
  // Ctrl-C also cancels the sleep that an asyncio test is waiting in.
  const wasCalledOff = sleep.ending?.unawaited && !(sleep.ending.code === undefined && journal.wasInterrupted(sleep));
  if (wasCalledOff || sleep.start > journal.window.end) return false;
  if (!sleep.ending && !journal.interrupt && sleep.owner?.entry.outcome !== 'unfinished') return false;
  if (sleep.owner) return !outlives(sleep, sleep.owner);
  // A runner that sleeps while tests run is waiting for them.
  return owners.runningAt((sleep.start + sleep.end) / 2).length === 0;
}

export function addSleeps(context: Context, readSource: ReadSource): void {
  const source = new SleepSource(readSource);
  const observed = [...fromHooks(context, source), ...fromShim(context, source)].filter((sleep) =>
    wasAwaited(sleep, context),
  );
  for (const sleep of observed.sort((a, b) => a.start - b.start)) {
    const owner = sleep.owner ?? context.owners.outside(true);
    addActivity(owner, {
      kind: 'sleep',
      ...placeInOwner(sleep, owner, context.journal),
      ...locateSite(sleep.site, context.journal),
      polling: sleep.polling || undefined,
    });
  }
}
