// Each start of a container or a compose project, with its wait for readiness and its removal.
import { groupBy } from '../../model/collections.js';
import { contains, toInterval } from '../../model/intervals.js';
import type { Stretch } from '../findings/finding.js';
import type { Patterns } from './index.js';
import type { Poll } from './polls.js';
import { failed, isCall, isSleep, type Placed, type PlacedCall } from './sequences.js';

export interface Boot {
  start: PlacedCall;
  /** Equal for starts that one container could stand in for. */
  kind: string;
  /** It runs one command, which its caller waits for. */
  throwaway: boolean;
  /** From the start until it was ready, then its removal. */
  stretches: Stretch[];
  /** The end of its removal, or Infinity. */
  goneAt: number;
  /** A test restarts it, stops it or copies into it, so it cannot be shared. */
  changed: boolean;
}

const STARTS = ['run', 'create', 'compose up'];
const REMOVES = new Set(['rm', 'compose down', 'compose rm']);
const STOPS = new Set(['stop', 'kill', 'compose stop', 'compose kill']);
const CHANGES = new Set(['restart', 'pause', 'update', 'rename', 'compose restart', 'compose pause', 'compose cp']);
const WAITS = new Set(['wait', 'attach']);
/** Clients make these between creating a container and using it. */
const PART_OF_A_START = new Set(['start', 'inspect', 'port', 'compose ps', 'compose port']);
/** The engine refused, or the command could not be run. */
const FIRST_DOCKER_ERROR = 125;

function operationOf({ activity }: PlacedCall): string {
  return activity.operation;
}

function isStart(step: Placed): boolean {
  return isCall(step) && STARTS.includes(operationOf(step));
}

/** Gives each call to the start that it is about. Without events, an id is unknown and goes to the last unnamed start. */
function groupUsesByStart(steps: readonly Placed[]): Map<PlacedCall, PlacedCall[]> {
  const uses = new Map<PlacedCall, PlacedCall[]>();
  const named = new Map<string, PlacedCall>();
  const last: { unnamed?: PlacedCall; compose?: PlacedCall } = {};
  const calls = steps.filter(isCall);
  // The old format has no order, so there the starts are put first.
  for (const call of calls[0]?.timed ? calls : calls.toSorted((a, b) => Number(isStart(b)) - Number(isStart(a)))) {
    const { targets = [], operation } = call.activity;
    if (isStart(call)) {
      uses.set(call, []);
      for (const target of targets) named.set(target, call);
      if (operation === 'compose up') last.compose = call;
      else if (targets.length === 0 && call.activity.detached) last.unnamed = call;
      continue;
    }
    const fallback = (target: string) => (/^[0-9a-f]{12}$/.test(target) ? last.unnamed : undefined);
    const starts = operation.startsWith('compose ')
      ? [last.compose]
      : targets.map((target) => named.get(target) ?? fallback(target));
    for (const start of new Set(starts)) if (start) uses.get(start)?.push(call);
  }
  return uses;
}

/** A stop is a removal in a teardown, or where the code that started the container ends with it. */
function findRemoval(uses: readonly PlacedCall[], start: PlacedCall): PlacedCall[] {
  if (!start.timed) return uses.filter((use) => REMOVES.has(operationOf(use)));
  const isEnding = (use: PlacedCall): boolean => REMOVES.has(operationOf(use)) || STOPS.has(operationOf(use));
  const tail = uses.slice(uses.findLastIndex((use) => !isEnding(use) && use.activity.phase !== 'teardown') + 1);
  const startsAndEndsInOnePlace = tail.every(({ activity }) => activity.phase === start.activity.phase);
  return tail.filter(
    (use) => startsAndEndsInOnePlace || use.activity.phase === 'teardown' || REMOVES.has(operationOf(use)),
  );
}

function changes(use: PlacedCall): boolean {
  const { operation, argv } = use.activity;
  return CHANGES.has(operation) || STOPS.has(operation) || (operation === 'cp' && !/^(?:GET|HEAD) /.test(argv));
}

/** In a fixture all up to its end is set-up, also waits that we cannot see. Elsewhere it is the first poll or sleep. */
function readyAt(start: PlacedCall, patterns: Patterns): number {
  const { entry, activity } = start;
  const steps = patterns.steps.of(entry);
  const setUp = entry.spans?.find(
    (span) =>
      span.fixture !== undefined && span.fixture === activity.fixture && contains(toInterval(span), start.start),
  );
  const limit = setUp ? toInterval(setUp).end : Infinity;
  const line = activity.origin;
  let ready = start.end;
  let firstWait: Poll | Placed | undefined;
  for (let index = start.index + 1, step = steps[index]; step && step.start < limit; step = steps[++index]) {
    if (isStart(step)) return setUp ? step.start : ready;
    if (setUp) continue;
    if (isCall(step) && step.activity.stream) {
      // A wait for a log line ends when its stream does, or, if the client leaves that open, with its next call.
      const next = steps[index + 1]?.start ?? step.start;
      if (operationOf(step) === 'logs') ready = Math.max(ready, Math.min(step.end, next));
      continue;
    }
    const wait = patterns.findPoll(step) ?? (isSleep(step) ? step : undefined);
    firstWait ??= wait;
    const belongs = wait ? wait === firstWait : isCall(step) && PART_OF_A_START.has(operationOf(step));
    if (!belongs && (line === undefined || step.activity.origin !== line)) break;
    ready = Math.max(ready, step.end);
  }
  return setUp ? limit : ready;
}

function describeBoot(start: PlacedCall, uses: readonly PlacedCall[], patterns: Patterns): Boot {
  const removal = findRemoval(uses, start);
  const others = uses.filter((use) => !removal.includes(use));
  // The API's foreground run ends with its `wait`.
  const waited = others.findLast((use) => ['wait', 'start'].includes(operationOf(use)))?.end ?? start.end;
  const { detached, options_id = 0, argv } = start.activity;
  // SDKs create containers as attached by default, also those that they then start and leave running.
  const isLeftRunning = operationOf(start) === 'create' && !uses.some((use) => WAITS.has(operationOf(use)));
  const throwaway = !detached && !isLeftRunning;
  const until = (): number => (throwaway ? waited : readyAt(start, patterns));
  const starting = start.timed ? [{ entry: start.entry, start: start.start, end: until() }] : [start];
  const startsAgain =
    others.filter((use) => operationOf(use) === 'start').length > Number(operationOf(start) === 'create');
  return {
    start,
    // The options of an attached container leave out its command.
    kind: detached || throwaway ? `${options_id}` : `${options_id} ${argv}`,
    throwaway,
    stretches: [...starting, ...removal],
    goneAt: removal.at(-1)?.end ?? (throwaway ? waited : Infinity),
    changed: startsAgain || others.some(changes),
  };
}

/** A fixture that is wider than a function shares its container already, and is left out. */
export function findBoots(patterns: Patterns): Boot[] {
  const comparable = patterns.steps.calls(...STARTS).filter(({ entry, activity }) => {
    const wasRefused = activity.detached ? failed(activity) : (activity.returncode ?? 0) >= FIRST_DOCKER_ERROR;
    const lasts = activity.stream === true || activity.unfinished === true;
    return activity.options_id !== undefined && !wasRefused && !lasts && entry.kind !== 'fixture';
  });
  return [...groupBy(comparable, ({ entry }) => entry)].flatMap(([entry, starts]) => {
    const uses = groupUsesByStart(patterns.steps.of(entry));
    return starts.flatMap((start) => {
      const own = uses.get(start) ?? [];
      const neverRan = operationOf(start) === 'create' && !own.some((use) => operationOf(use) === 'start');
      // `compose up` on a project that is up already starts nothing.
      const staysUp = operationOf(start) === 'compose up' && !own.some((use) => REMOVES.has(operationOf(use)));
      return neverRan || staysUp ? [] : describeBoot(start, own, patterns);
    });
  });
}
