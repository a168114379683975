// Sleeps that the suite waited for, from the hooks and from the `sleep` shim.
import { programName } from '../docker/command.js';
import { groupBy, sumBy } from '../model/collections.js';
import { type Interval, roundToMicro } from '../model/intervals.js';
import type { Sleep } from '../model/kinds.js';
import { LIMITS } from '../model/limits.js';
import { locateSite, placeInOwner } from './calls.js';
import { addActivity, type Owner } from './entries.js';
import type { Journal } from './journal.js';
import { type Context, measureCommand, measureLife, type ObservedCall } from './observed-calls.js';
import type { LineOf } from './schema.js';
import { openSource } from './source/index.js';
import type { Start, Waiting } from './waiting/index.js';
import { CLOCK_SLACK_S, indexBy, nameStarter } from './waiting/stretches.js';
import { outlives } from './waiting/untimed.js';

interface ObservedSleep extends Interval, Start {
  ending: LineOf<'end'> | undefined;
  line: LineOf<'exec' | 'sleep'>;
  owner: Owner | undefined;
  site: ObservedCall['site'];
  facts: Pick<Sleep, 'seen_by' | 'requested_s' | 'package' | 'loop' | 'tries'>;
}

type Source = ReturnType<typeof openSource>;

/** These packages sleep for as long as their caller says. Any other sleeps between tries of its own. */
const SLEEP_HELPERS = new Set(
  `anyio trio tornado twisted gevent eventlet wrapt delay sleep-promise p-sleep waait bluebird es-toolkit radash zx`.split(
    ' ',
  ),
);
const UNIT_SECONDS: Partial<Record<string, number>> = { m: 60, h: 3600, d: 86_400 };

/** A sleep for ever, as in `sleep infinity`, asks for no length. */
function toLength(seconds: number | undefined): number | undefined {
  return seconds !== undefined && seconds >= 0 && seconds <= LIMITS.seconds ? roundToMicro(seconds) : undefined;
}

/** A timer that may be a deadline counts as a sleep only if it fired, and its test did nothing else meanwhile. */
function makeDeadlineFilter(journal: Journal): (sleep: LineOf<'sleep'>) => boolean {
  const lines = (['spawn', 'sleep', 'request'] as const).flatMap((kind) => journal.all(kind));
  const moments = lines.flatMap((line) =>
    [line.t, journal.findEnd(line.id)?.t ?? line.t].map((t) => ({ start: t, end: t, line })),
  );
  const byStarter = indexBy(moments, ({ line }) => nameStarter(line));
  return (sleep) => {
    const end = sleep.unsure ? journal.findEnd(sleep.id)?.t : undefined;
    if (end === undefined) return !sleep.unsure;
    const meanwhile = byStarter.get(nameStarter(sleep))?.overlapping({ start: sleep.t + CLOCK_SLACK_S, end });
    return (meanwhile ?? []).every(({ line }) => line === sleep);
  };
}

function fromHooks({ journal, owners, processes }: Context, source: Source): ObservedSleep[] {
  // A Node process that a test starts is the thing under test, such as a server: its timers are its own.
  const lines = journal
    .all('sleep')
    .filter(({ proc }) => !owners.isNested(proc) || processes.byProc.get(proc)?.recorder !== 'node')
    .filter(makeDeadlineFilter(journal));
  const threads = groupBy(lines, ({ proc, daemon_thread }) => daemon_thread && `${proc} ${daemon_thread}`);
  return [...threads].flatMap(([daemonThread, sleeps]) => {
    const observed = sleeps.map((line): ObservedSleep => ({
      ...measureLife(line, journal),
      owner: owners.inProcess(line.proc, line.t, line.within),
      line,
      site: line,
      facts: {
        seen_by: processes.listRecorders(line.proc),
        requested_s: toLength(line.requested),
        package: line.package,
        loop: line.in_poll ? 'waiting' : source.findLoop(line.caller, line.origin),
        tries: line.package === undefined ? source.findTries(line.caller, line.origin) : undefined,
      },
    }));
    // A daemon thread that sleeps through several tests is a heartbeat that nobody waits for.
    const isHeartbeat =
      daemonThread !== undefined && observed.some(({ owner }) => owner?.entry !== observed[0]?.owner?.entry);
    return isHeartbeat ? [] : observed;
  });
}

/** GNU parallel finds out how many processes it may start by starting these, and kills them at once. */
function isPlaceholder({ argv, script }: LineOf<'exec'>): boolean {
  return argv[1] === '10101' && script === undefined;
}

function fromShim(context: Context, source: Source): ObservedSleep[] {
  const { journal, owners, processes } = context;
  return journal
    .all('exec')
    .filter((exec) => programName(exec.argv[0] ?? '') === 'sleep' && !exec.by_runner && !isPlaceholder(exec))
    .map((exec) => {
      const join = processes.join(exec.ancestors, exec.t);
      const script = journal.findScript(exec);
      const { line, loop, tries } = source.findCommand(script ?? '', exec.argv[1], exec.from_make);
      const site = script === undefined ? (join?.spawn ?? {}) : { caller: line ? `${script}:${line}` : script };
      const asked = sumBy(exec.argv.slice(1), (word) => parseFloat(word) * (UNIT_SECONDS[word.slice(-1)] ?? 1));
      const facts = { seen_by: ['cli'], requested_s: toLength(asked), loop, tries };
      return {
        ...measureCommand(exec, join?.spawn, context),
        line: exec,
        exec,
        owner: owners.ofCommand(exec, join),
        site,
        facts,
      };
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

export function addSleeps(context: Context, waiting: Waiting): void {
  const source = openSource(context.journal.readSource);
  const observed = [...fromHooks(context, source), ...fromShim(context, source)]
    .map((sleep) => context.steps.place(sleep, sleep.line))
    .filter((sleep) => wasAwaited(sleep, context));
  for (const sleep of observed.sort((a, b) => a.start - b.start)) {
    const { owner = context.owners.outside(true), facts } = sleep;
    const waited = waiting.findSleepPart(sleep);
    if (!waited) continue;
    const isRetry = facts.package !== undefined && !SLEEP_HELPERS.has(facts.package);
    addActivity(owner, {
      kind: 'sleep',
      ...placeInOwner(sleep, owner, context.journal, waited),
      ...locateSite(sleep.site, context.journal),
      ...facts,
      job_step: sleep.step?.id,
      about_time: (!facts.loop && source.isAboutTime(sleep.site.origin ?? sleep.site.caller ?? '')) || undefined,
      polling: facts.loop === 'waiting' || isRetry || undefined,
    });
  }
}
