// Each start of a container or a compose project, with its wait for readiness and its removal.
import { parseRequest } from '../../docker/engine-api.js';
import { does, isCompose } from '../../docker/operations.js';
import { groupBy } from '../../model/collections.js';
import { contains, toInterval } from '../../model/intervals.js';
import { hasFailed } from '../../model/kinds.js';
import { formatLocation } from '../../model/location.js';
import type { Patterns } from './index.js';
import type { Poll } from './polls.js';
import { isCall, isOrdered, isSleep, type Placed, type PlacedCall, type Sequences, type Stretch } from './sequences.js';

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

/** Clients make these between creating a container and using it. */
const PART_OF_A_START = new Set(['start', 'inspect', 'port', 'compose ps', 'compose port']);
/** The engine refused, or the command could not be run. */
const FIRST_DOCKER_ERROR = 125;

function operationOf({ activity }: PlacedCall): string {
  return activity.operation;
}

/** It starts a container or a whole compose project. */
function isStart(placed: Placed): boolean {
  if (!isCall(placed) || !does(operationOf(placed), 'creates')) return false;
  return !isCompose(operationOf(placed)) || operationOf(placed) === 'compose up';
}

/** Gives each call to the start that it is about. Without events, an id is unknown and goes to the last unnamed start. */
function groupUsesByStart(sequence: readonly Placed[]): Map<PlacedCall, PlacedCall[]> {
  const uses = new Map<PlacedCall, PlacedCall[]>();
  const named = new Map<string, PlacedCall>();
  const last: { unnamed?: PlacedCall; compose?: PlacedCall } = {};
  const calls = sequence.filter(isCall);
  // Where calls have no order, the starts are put first.
  for (const call of calls.every(isOrdered)
    ? calls
    : calls.toSorted((a, b) => Number(isStart(b)) - Number(isStart(a)))) {
    const { targets = [], operation } = call.activity;
    if (isStart(call)) {
      uses.set(call, []);
      for (const target of targets) named.set(target, call);
      if (operation === 'compose up') last.compose = call;
      else if (targets.length === 0 && call.activity.detached) last.unnamed = call;
      continue;
    }
    const fallback = (target: string) => (/^[0-9a-f]{12}$/.test(target) ? last.unnamed : undefined);
    const starts = isCompose(operation)
      ? [last.compose]
      : targets.map((target) => named.get(target) ?? fallback(target));
    for (const start of new Set(starts)) if (start) uses.get(start)?.push(call);
  }
  return uses;
}

/** A stop is a removal in a teardown, or where the code that started the container ends with it. */
function findRemoval(uses: readonly PlacedCall[], start: PlacedCall): PlacedCall[] {
  if (!isOrdered(start)) return uses.filter((use) => does(operationOf(use), 'removes'));
  const isEnding = (use: PlacedCall): boolean =>
    does(operationOf(use), 'removes', 'stops', 'kills') && !does(operationOf(use), 'starts');
  const tail = uses.slice(uses.findLastIndex((use) => !isEnding(use) && use.activity.phase !== 'teardown') + 1);
  const startsAndEndsInOnePlace = tail.every(({ activity }) => activity.phase === start.activity.phase);
  return tail.filter(
    (use) => startsAndEndsInOnePlace || use.activity.phase === 'teardown' || does(operationOf(use), 'removes'),
  );
}

function changes(use: PlacedCall): boolean {
  const onlyReads = ['GET', 'HEAD'].includes(parseRequest(use.activity)?.method ?? '');
  return does(operationOf(use), 'changes', 'stops', 'kills') && !onlyReads;
}

/** In a fixture all up to its end is set-up, also waits that we cannot see. Elsewhere it is the first poll or sleep. */
function readyAt(start: PlacedCall, patterns: Patterns): number {
  const { entry, activity } = start;
  const sequence = patterns.sequences.of(entry);
  const setUp = entry.spans?.find(
    (span) =>
      span.fixture !== undefined && span.fixture === activity.fixture && contains(toInterval(span), start.start),
  );
  const limit = setUp ? toInterval(setUp).end : Infinity;
  const line = formatLocation(activity.origin);
  let ready = start.end;
  let firstWait: Poll | Placed | undefined;
  for (
    let index = start.index + 1, placed = sequence[index];
    placed && placed.start < limit;
    placed = sequence[++index]
  ) {
    if (isStart(placed)) return setUp ? placed.start : ready;
    if (setUp) continue;
    if (isCall(placed) && placed.activity.stream) {
      // A wait for a log line ends when its stream does, or, if the client leaves that open, with its next call.
      const next = sequence[index + 1]?.start ?? placed.start;
      if (operationOf(placed) === 'logs') ready = Math.max(ready, Math.min(placed.end, next));
      continue;
    }
    const wait = patterns.findPoll(placed) ?? (isSleep(placed) ? placed : undefined);
    firstWait ??= wait;
    const belongs = wait ? wait === firstWait : isCall(placed) && PART_OF_A_START.has(operationOf(placed));
    if (!belongs && (line === undefined || formatLocation(placed.activity.origin) !== line)) break;
    ready = Math.max(ready, placed.end);
  }
  return setUp ? limit : ready;
}

function describeBoot(start: PlacedCall, uses: readonly PlacedCall[], patterns: Patterns): Boot {
  const removal = findRemoval(uses, start);
  const others = uses.filter((use) => !removal.includes(use));
  // The API's foreground run ends with its `wait`.
  const waited = others.findLast((use) => ['wait', 'start'].includes(operationOf(use)))?.end ?? start.end;
  const { detached, options = '', argv } = start.activity;
  // SDKs create containers as attached by default, also those that they then start and leave running.
  const isLeftRunning = operationOf(start) === 'create' && !uses.some((use) => does(operationOf(use), 'waits'));
  const throwaway = !detached && !isLeftRunning;
  const until = (): number => (throwaway ? waited : readyAt(start, patterns));
  const starting = isOrdered(start) ? [{ entry: start.entry, start: start.start, end: until() }] : [start];
  const startsAgain =
    others.filter((use) => operationOf(use) === 'start').length > Number(operationOf(start) === 'create');
  return {
    start,
    // The options of an attached container leave out its command.
    kind: detached || throwaway ? options : `${options} ${argv}`,
    throwaway,
    stretches: [...starting, ...removal],
    goneAt: isOrdered(start) ? (removal.at(-1)?.end ?? (throwaway ? waited : Infinity)) : Infinity,
    changed: startsAgain || others.some(changes),
  };
}

/** The calls that made a container or a compose project, and were waited for. */
export function findStarts(sequences: Sequences): PlacedCall[] {
  return sequences.callsThat('creates').filter(({ activity }) => {
    const wasRefused = activity.detached ? hasFailed(activity) : (activity.returncode ?? 0) >= FIRST_DOCKER_ERROR;
    return !wasRefused && !activity.stream && !activity.unfinished;
  });
}

/** The starts whose options can be compared. A fixture wider than a function shares its container, and is left out. */
export function findBoots(patterns: Patterns): Boot[] {
  const comparable = patterns.starts.filter(({ entry, activity }) => activity.options && entry.role !== 'fixture');
  return [...groupBy(comparable, ({ entry }) => entry)].flatMap(([entry, starts]) => {
    const uses = groupUsesByStart(patterns.sequences.of(entry));
    return starts.flatMap((start) => {
      const own = uses.get(start) ?? [];
      const neverRan = operationOf(start) === 'create' && !own.some((use) => operationOf(use) === 'start');
      // `compose up` on a project that is up already starts nothing.
      const staysUp = operationOf(start) === 'compose up' && !own.some((use) => does(operationOf(use), 'removes'));
      return neverRan || staysUp ? [] : describeBoot(start, own, patterns);
    });
  });
}
