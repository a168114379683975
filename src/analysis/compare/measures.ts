// Each test and fixture of a profile, as the numbers that are compared.
import { does, type Effect } from '../../docker/operations.js';
import { groupBy, largest, sumBy } from '../../model/collections.js';
import { hasFailed } from '../../model/kinds.js';
import { formatLocation } from '../../model/location.js';
import { type Entry, listActivities, type Outcome, type Profile } from '../../model/profile.js';
import type { Change } from '../../model/regression.js';
import { listFixtureUses } from '../groups.js';
import { findPolls } from '../patterns/polls.js';
import { Sequences } from '../patterns/sequences.js';
import { elapsedSeconds, isTimed } from '../totals.js';
import type { Comparable } from './comparable.js';

export interface Measure {
  name: string;
  kind: Change['kind'];
  outcome?: Outcome | undefined;
  cost: number;
  operations: Map<string, { count: number; seconds: number }>;
  docker: number;
  sleep: number;
  /** Sleep outside polls, by line. It does not vary from run to run. */
  fixedSleeps: Map<string, number>;
  boots: number;
  builds: number;
  setUps: number;
  /** Some profile does not know its calls or sleeps, so they explain no change. */
  hasGap?: boolean;
}

export const WHOLE_SUITE = 'all tests together';

function measureEntries(
  name: string,
  kind: Measure['kind'],
  entries: readonly Entry[],
  comparable: Comparable,
): Measure {
  const calls = entries.flatMap((entry) =>
    listActivities(entry, 'call').filter((call) => comparable.keepsCall(call, entry)),
  );
  const sleeps = comparable.sleeps
    ? entries.flatMap((entry) => listActivities(entry, 'sleep').filter(comparable.keepsSleep))
    : [];
  const polls = findPolls(new Sequences(entries));
  const polled = new Set(polls.flatMap((poll) => poll.sleeps.map(({ activity }) => activity)));
  // The last probe stays, as it is all there is of a poll that needs no second try.
  const earlyProbes = new Set(polls.flatMap(({ probes }) => probes.slice(0, -1).map(({ activity }) => activity)));
  const seconds = (items: readonly { duration_s: number }[]): number => sumBy(items, (item) => item.duration_s);
  const [docker, sleep] = [seconds(calls), seconds(sleeps)];
  const byClock = comparable.timed && entries.some(isTimed);
  const countOf = (effect: Effect): number =>
    comparable.pluginOnly
      ? 0
      : calls.filter((call) => does(call.operation, effect) && !hasFailed(call) && !earlyProbes.has(call)).length;
  const fixed = groupBy(
    sleeps.filter((one) => !one.polling && !polled.has(one)),
    ({ caller }) => formatLocation(caller) ?? '',
  );
  return {
    name,
    kind,
    outcome: entries[0]?.outcome,
    cost: byClock ? sumBy(entries, (entry) => elapsedSeconds(entry) ?? 0) : docker + sleep,
    operations: new Map(
      [...groupBy(calls, (call) => call.operation)].map(([operation, own]) => [
        operation,
        { count: own.length, seconds: seconds(own) },
      ]),
    ),
    docker,
    sleep,
    fixedSleeps: new Map([...fixed].map(([caller, own]) => [caller, seconds(own)])),
    boots: countOf('creates'),
    builds: countOf('builds'),
    hasGap: entries.some(comparable.hasGap),
    setUps:
      kind === 'fixture'
        ? Math.max(
            1,
            sumBy(entries.flatMap(listFixtureUses), (use) => use.setUps),
          )
        : 1,
  };
}

/** A retried test is its last attempt, and a skipped one is not there. Collection is left out: it depends on caches. */
export function measureProfile(profile: Profile, comparable: Comparable): Map<string, Measure> {
  const measures = new Map<string, Measure>();
  for (const [name, attempts] of groupBy(profile.tests, (test) => test.name)) {
    const last = largest(attempts.toReversed(), 1, ({ attempt = 1 }) => attempt);
    if (last[0]?.outcome !== 'skipped') measures.set(`test ${name}`, measureEntries(name, 'test', last, comparable));
  }
  const shared = profile.shared.filter((entry) => entry.role !== 'collection');
  for (const [key, entries] of groupBy(shared, ({ role, scope = '', name }) => `${role} ${scope} ${name}`)) {
    measures.set(
      key,
      measureEntries(entries[0].name, entries[0].role === 'fixture' ? 'fixture' : 'other', entries, comparable),
    );
  }
  return comparable.wholeOnly ? new Map([[WHOLE_SUITE, addMeasures([...measures.values()], WHOLE_SUITE)]]) : measures;
}

export function fixedSleepSeconds(measure: Measure): number {
  return sumBy(measure.fixedSleeps.values(), Number);
}

/** As if it had been set up this often. */
export function scaleMeasure(measure: Measure, setUps: number): Measure {
  const factor = setUps / measure.setUps;
  // Rounded up: of several workers, only the first may boot or build.
  const starts = (count: number): number => Math.ceil((count * setUps) / measure.setUps);
  return {
    ...measure,
    cost: measure.cost * factor,
    docker: measure.docker * factor,
    sleep: measure.sleep * factor,
    boots: starts(measure.boots),
    builds: starts(measure.builds),
    operations: new Map(
      [...measure.operations].map(([name, { count, seconds }]) => [
        name,
        { count: count * factor, seconds: seconds * factor },
      ]),
    ),
    fixedSleeps: new Map([...measure.fixedSleeps].map(([caller, seconds]) => [caller, seconds * factor])),
  };
}

export function addMeasures(measures: readonly Measure[], name: string): Measure {
  const operations: Measure['operations'] = new Map();
  for (const [operation, { count, seconds }] of measures.flatMap((measure) => [...measure.operations])) {
    const sum = operations.get(operation) ?? { count: 0, seconds: 0 };
    operations.set(operation, { count: sum.count + count, seconds: sum.seconds + seconds });
  }
  const fixedSleeps: Measure['fixedSleeps'] = new Map();
  for (const [caller, seconds] of measures.flatMap((measure) => [...measure.fixedSleeps])) {
    fixedSleeps.set(caller, (fixedSleeps.get(caller) ?? 0) + seconds);
  }
  const total = (key: 'cost' | 'docker' | 'sleep' | 'boots' | 'builds'): number =>
    sumBy(measures, (measure) => measure[key]);
  const [cost, docker, sleep, boots, builds] = [
    total('cost'),
    total('docker'),
    total('sleep'),
    total('boots'),
    total('builds'),
  ];
  return { name, kind: 'suite', cost, docker, sleep, boots, builds, operations, fixedSleeps, setUps: 1 };
}
