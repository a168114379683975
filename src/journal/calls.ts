// Turns observed calls into the calls of their owners.
import { does } from '../docker/operations.js';
import { groupBy } from '../model/collections.js';
import { type Interval, IntervalIndex, toInterval } from '../model/intervals.js';
import type { Call } from '../model/kinds.js';
import type { Entry } from '../model/profile.js';
import type { Redactor } from '../redact/redactor.js';
import { addActivity, type Owner } from './entries.js';
import type { Journal } from './journal.js';
import type { ObservedCall } from './observed-calls.js';

export interface OwnedCall extends Interval {
  call: Call;
  entry: Entry;
  observed: ObservedCall;
  /** The container that an API request made. */
  made: string | undefined;
}

/** The watcher and the hooks note the same instant a little apart. */
const CLOCK_SLACK_S = 0.05;

export function outlives(item: Interval, { entry, until }: Owner): boolean {
  return entry.outcome !== 'unfinished' && until !== undefined && item.end > until + CLOCK_SLACK_S;
}

/** When its owner died, a call or sleep has its time so far. */
export function placeInOwner(item: Interval & Pick<ObservedCall, 'ending'>, owner: Owner, journal: Journal) {
  const { ending } = item;
  const lastSpan = owner.entry.outcome === 'unfinished' ? owner.entry.spans?.at(-1) : undefined;
  const death = lastSpan ? journal.window.start + toInterval(lastSpan).end : Infinity;
  const wasCutOff = item.end > death || ((ending?.code ?? 0) !== 0 && item.end > death - CLOCK_SLACK_S);
  const unfinished = !ending || ending.interrupted === true || wasCutOff || journal.wasInterrupted(item);
  return {
    ...journal.timing({ start: item.start, end: Math.min(item.end, Math.max(death, item.start)) }),
    phase: owner.phase,
    fixture: owner.fixture,
    unfinished: unfinished || undefined,
  };
}

export function locateSite({ caller, origin }: ObservedCall['site'], journal: Journal) {
  return { caller: journal.locate(caller), origin: origin === caller ? undefined : journal.locate(origin) };
}

function isStream(observed: ObservedCall, siblings: IntervalIndex<ObservedCall>, journal: Journal): boolean {
  const { facts, owner } = observed;
  if (facts.follows) return true;
  if (!(facts.open_ended ?? does(facts.operation, 'lasts')) || facts.detached) return false;
  if (outlives(observed, owner)) return true;
  // It was still going when the suite ended of its own accord, so the suite was not waiting for it.
  const suiteDied = journal.interrupt !== undefined || journal.all('finish')[0]?.signal !== null;
  if (observed.leftRunning && !suiteDied && owner.entry.outcome !== 'unfinished') return true;
  // A client that waits makes no other request meanwhile, but for starting what it waits for.
  return (
    does(facts.operation, 'waits') &&
    siblings
      .overlapping(observed)
      .some((other) => other.start > observed.start && !['start', 'attach'].includes(other.facts.operation))
  );
}

export function addCalls(observedCalls: readonly ObservedCall[], journal: Journal, redactor: Redactor): OwnedCall[] {
  // Numbered in order of first use, which says nothing about the values.
  const optionIds = new Map<string, number>();
  for (const { facts } of observedCalls) {
    if (facts.options !== undefined && !optionIds.has(facts.options)) optionIds.set(facts.options, optionIds.size + 1);
  }
  return [...groupBy(observedCalls, ({ owner }) => owner.entry)].flatMap(([entry, own]) => {
    const siblings = new IntervalIndex(own.filter(({ facts }) => !facts.follows));
    return own.map((observed) => {
      const { facts, ending, owner } = observed;
      const options_id = optionIds.get(facts.options ?? '');
      const call: Call = {
        kind: 'call',
        argv: redactor.command(observed.command),
        operation: facts.operation,
        returncode: ending?.code ?? null,
        ...placeInOwner(observed, owner, journal),
        ...locateSite(observed.site, journal),
        seen_by: observed.seenBy,
        status: ending?.status,
        stream: isStream(observed, siblings, journal) || undefined,
        image: facts.image,
        targets: ending?.container === undefined ? facts.targets : [...(facts.targets ?? []), ending.container],
        options_id,
        options: options_id === undefined ? undefined : `${journal.suite.id} ${options_id}`,
        grace_s: facts.grace_s,
        detached: facts.detached,
        follows: facts.follows === true || undefined,
      };
      addActivity(owner, call);
      return { start: observed.start, end: observed.end, call, entry, observed, made: ending?.container };
    });
  });
}
