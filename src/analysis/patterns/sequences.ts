// What each entry did, in order: the view of a profile that patterns and rules share.
import { does, type Effect } from '../../docker/operations.js';
import { groupBy, memoize, unique } from '../../model/collections.js';
import { type Interval, IntervalIndex, toIntervals } from '../../model/intervals.js';
import { type Activity, type Call, hasFailed, type Sleep } from '../../model/kinds.js';
import type { Location } from '../../model/location.js';
import { type Entry, locateEntry, OUTSIDE_ANY_TEST } from '../../model/profile.js';
import type { Clock } from './clocks.js';

/** A stretch of one entry's time. */
export interface Stretch extends Interval {
  entry: Entry;
}

/** An activity in the sequence of its flow. */
export interface Placed<A extends Activity = Activity> extends Stretch {
  activity: A;
  index: number;
}
export type PlacedCall = Placed<Call>;
export type PlacedSleep = Placed<Sleep>;

export function isCall(placed: Placed): placed is PlacedCall {
  return placed.activity.kind === 'call';
}

export function isSleep(placed: Placed): placed is PlacedSleep {
  return placed.activity.kind === 'sleep';
}

/** The engine refused, or the command could not be run. */
const FIRST_DOCKER_ERROR = 125;

/** The call made a container or a compose project, and was waited for. */
export function isBoot(call: Call): boolean {
  const wasRefused = call.detached ? hasFailed(call) : (call.returncode ?? 0) >= FIRST_DOCKER_ERROR;
  return does(call.operation, 'creates') && !wasRefused && !call.stream && !call.unfinished;
}

/** The line in the test or fixture. Where a script's helper has a line and the script has none, that is the helper's. */
export function findOwnLine({ origin, caller }: Activity): Location | undefined {
  return origin?.line === undefined ? (caller ?? origin) : origin;
}

/** That line, or failing that the nearest thing known. */
export function findLocation({ activity, entry }: Placed): Location | undefined {
  return findOwnLine(activity) ?? locateEntry(entry);
}

/**
 * What tells one flow of control from another. Each entry is its own, but for the rows of a run's shell scripts: those
 * call one another, so a start may be in one, its wait in a second and the probe of that wait in a third.
 */
function identifyFlow(entry: Entry): Entry | string {
  const { role, name, runner, spans, run_id } = entry;
  const isOfScripts = (role === 'file' || name === OUTSIDE_ANY_TEST) && runner === undefined && spans === undefined;
  return (isOfScripts ? run_id : undefined) ?? entry;
}

export function inOneFlow(a: { entry: Entry }, b: { entry: Entry }): boolean {
  return identifyFlow(a.entry) === identifyFlow(b.entry);
}

function placeAll(entries: readonly Entry[], clock: Clock): Placed[] {
  const all: Placed[] = [];
  for (const entry of entries) {
    for (const activity of entry.activities) {
      const start = clock(activity);
      if (start === undefined || (activity.kind !== 'call' && activity.kind !== 'sleep')) continue;
      all.push({ entry, activity, index: 0, start, end: start + activity.duration_s });
    }
  }
  all.sort((a, b) => a.start - b.start);
  for (const [index, placed] of all.entries()) placed.index = index;
  return all;
}

const NOTHING: readonly Placed[] = [];

export class Sequences {
  private readonly byFlow = new Map<Entry | string, Placed[]>();
  private readonly selectOnce = memoize((isWanted: (placed: Placed) => boolean) =>
    [...this.byFlow.values()].flatMap((own) => own.filter(isWanted)),
  );
  private readonly byTime = memoize((sequence: readonly Placed[]) => new IntervalIndex(sequence));
  private readonly byWorker = memoize((worker: string | undefined) => {
    const own = this.entries.filter(
      (entry) => entry.worker === worker || entry.worker === undefined || worker === undefined,
    );
    const following = this.ofEach(own)
      .flat()
      .sort((a, b) => a.start - b.start);
    const waitedFor = following.filter((placed) => isCall(placed) && !placed.activity.stream) as PlacedCall[];
    const places = new Map(following.map((placed, index) => [placed, index]));
    return { following, places, calls: new IntervalIndex(waitedFor) };
  });

  private readonly testsByWorker = memoize((worker: string | undefined) => {
    const own = this.entries.filter(
      (entry) => entry.role === 'test' && (entry.worker === worker || worker === undefined),
    );
    return new IntervalIndex(
      own.flatMap((entry) => toIntervals(entry.spans ?? []).map((span) => ({ ...span, entry }))),
    );
  });

  constructor(
    readonly entries: readonly Entry[],
    clock: Clock,
  ) {
    const active = entries.filter(({ activities }) => activities.length > 0);
    for (const [flow, own] of groupBy(active, identifyFlow)) this.byFlow.set(flow, placeAll(own, clock));
  }

  select<P extends Placed>(isWanted: (placed: Placed) => placed is P): readonly P[] {
    return this.selectOnce(isWanted) as P[];
  }

  /** The sequence of the entry's flow. */
  of(entry: Entry): readonly Placed[] {
    return this.byFlow.get(identifyFlow(entry)) ?? NOTHING;
  }

  /** The sequences of these entries, each once. */
  ofEach(entries: readonly Entry[]): (readonly Placed[])[] {
    return unique(entries.map((entry) => this.of(entry)));
  }

  during(entry: Entry, interval: Interval): Placed[] {
    return this.byTime(this.of(entry)).overlapping(interval);
  }

  /** What its worker did next is in `following`, starting at `from`. What no worker is known for counts for each. */
  after(placed: Placed): { following: readonly Placed[]; from: number } {
    const { following, places } = this.byWorker(placed.entry.worker);
    return { following, from: (places.get(placed) ?? following.length) + 1 };
  }

  /** The calls that the entry's worker waited for. */
  callsBeside(entry: Entry): IntervalIndex<PlacedCall> {
    return this.byWorker(entry.worker).calls;
  }

  /** The worker's tests that ran meanwhile, in order. */
  testsDuring(worker: string | undefined, time: Interval): Entry[] {
    const spans = this.testsByWorker(worker).overlapping(time);
    return unique(spans.reverse().map(({ entry }) => entry));
  }

  /** The test that the worker was running at a time, or ran next. */
  findNextTest(worker: string | undefined, time: number): Entry | undefined {
    return this.testsByWorker(worker).findFrom(time)?.entry;
  }

  /** The calls that have any of these effects. */
  callsThat(...effects: Effect[]): PlacedCall[] {
    return this.select(isCall).filter(({ activity }) => does(activity.operation, ...effects));
  }
}
