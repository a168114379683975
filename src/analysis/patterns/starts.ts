// The calls that start a container or a compose project, and the later calls that are about each.
import { does, isCompose } from '../../docker/operations.js';
import { hasFailed } from '../../model/kinds.js';
import type { Entry } from '../../model/profile.js';
import { isCall, isOrdered, type Placed, type PlacedCall, type Sequences } from './sequences.js';

/** The engine refused, or the command could not be run. */
const FIRST_DOCKER_ERROR = 125;

/** It starts a container or a whole compose project. */
export function isStart(placed: Placed): boolean {
  if (!isCall(placed) || !does(placed.activity.operation, 'creates')) return false;
  return !isCompose(placed.activity.operation) || placed.activity.operation === 'compose up';
}

/** The calls that made a container or a compose project, and were waited for. */
export function findStarts(sequences: Sequences): PlacedCall[] {
  return sequences.callsThat('creates').filter(({ activity }) => {
    const wasRefused = activity.detached ? hasFailed(activity) : (activity.returncode ?? 0) >= FIRST_DOCKER_ERROR;
    return !wasRefused && !activity.stream && !activity.unfinished;
  });
}

/** The latest start of one sort: an entry's own, or else anyone's. */
class LastStart {
  private readonly byEntry = new Map<Entry | undefined, PlacedCall>();

  set(start: PlacedCall): void {
    this.byEntry.set(start.entry, start).set(undefined, start);
  }

  find({ entry }: PlacedCall): PlacedCall | undefined {
    return this.byEntry.get(entry) ?? this.byEntry.get(undefined);
  }
}

/** Gives each call to the start that it is about. Without events, an id is unknown and goes to the last unnamed start. */
export function groupUsesByStart(sequence: readonly Placed[]): Map<PlacedCall, PlacedCall[]> {
  const uses = new Map<PlacedCall, PlacedCall[]>();
  const named = new Map<string, PlacedCall>();
  const last = { unnamed: new LastStart(), compose: new LastStart() };
  const calls = sequence.filter(isCall);
  // Where calls have no order, the starts are put first.
  for (const call of calls.every(isOrdered)
    ? calls
    : calls.toSorted((a, b) => Number(isStart(b)) - Number(isStart(a)))) {
    const { targets = [], operation } = call.activity;
    if (isStart(call)) {
      uses.set(call, []);
      for (const target of targets) named.set(target, call);
      if (operation === 'compose up') last.compose.set(call);
      else if (targets.length === 0 && call.activity.detached) last.unnamed.set(call);
      continue;
    }
    const fallback = (target: string) => (/^[0-9a-f]{12}$/.test(target) ? last.unnamed.find(call) : undefined);
    const starts = isCompose(operation)
      ? [last.compose.find(call)]
      : targets.map((target) => named.get(target) ?? fallback(target));
    for (const start of new Set(starts)) if (start) uses.get(start)?.push(call);
  }
  return uses;
}
