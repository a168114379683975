// What each entry did, in order: the view of a profile that patterns and rules share.
import { does, type Effect } from '../../docker/operations.js';
import { groupBy, memoize, unique } from '../../model/collections.js';
import { type Interval, IntervalIndex, toIntervals } from '../../model/intervals.js';
import type { Activity, Call, Sleep } from '../../model/kinds.js';
import type { Location } from '../../model/location.js';
import { type Entry, locateEntry } from '../../model/profile.js';

/** A stretch of one entry's time. */
export interface Stretch extends Interval {
  entry: Entry;
}

/** An activity in its entry's sequence. One with no start time is laid before zero, where it meets no other. */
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

/** Whether its place in the sequence means anything. */
export function isOrdered({ activity }: Placed): boolean {
  return activity.start_s !== undefined;
}

/** The line in the test or fixture, or failing that the nearest thing known. */
export function findLocation({ activity, entry }: Placed): Location | undefined {
  return activity.origin ?? activity.caller ?? locateEntry(entry);
}

function placeAll(entry: Entry): Placed[] {
  let unordered = -1;
  return entry.activities
    .filter(({ kind }) => kind === 'call' || kind === 'sleep')
    .toSorted((a, b) => (a.start_s ?? -1) - (b.start_s ?? -1))
    .map((activity, index) => {
      const start = activity.start_s ?? (unordered -= activity.duration_s);
      return { entry, activity, index, start, end: start + activity.duration_s };
    });
}

export class Sequences {
  private readonly byEntry: Map<Entry, Placed[]>;
  private readonly byTime = memoize((entry: Entry) => new IntervalIndex(this.of(entry)));
  private readonly byOperation: Map<string, PlacedCall[]>;
  private readonly byWorker = memoize((worker: string | undefined) => {
    const own = this.entries.filter(
      (entry) => entry.worker === worker || entry.worker === undefined || worker === undefined,
    );
    const following = own
      .flatMap((entry) => this.of(entry))
      .filter(isOrdered)
      .sort((a, b) => a.start - b.start);
    const waitedFor = following.filter((placed) => isCall(placed) && !placed.activity.stream) as PlacedCall[];
    return {
      following,
      places: new Map(following.map((placed, index) => [placed, index])),
      calls: new IntervalIndex(waitedFor),
    };
  });

  private readonly testsByWorker = memoize((worker: string | undefined) => {
    const own = this.entries.filter(
      (entry) => entry.role === 'test' && (entry.worker === worker || worker === undefined),
    );
    return new IntervalIndex(
      own.flatMap((entry) => toIntervals(entry.spans ?? []).map((span) => ({ ...span, entry }))),
    );
  });

  constructor(readonly entries: readonly Entry[]) {
    this.byEntry = new Map(entries.map((entry) => [entry, placeAll(entry)]));
    this.byOperation = groupBy(this.select(isCall), ({ activity }) => activity.operation);
  }

  select<P extends Placed>(isWanted: (placed: Placed) => placed is P): P[] {
    const found: P[] = [];
    for (const own of this.byEntry.values()) for (const placed of own) if (isWanted(placed)) found.push(placed);
    return found;
  }

  of(entry: Entry): readonly Placed[] {
    return this.byEntry.get(entry) ?? [];
  }

  during(entry: Entry, interval: Interval): Placed[] {
    return this.byTime(entry).overlapping(interval);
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
    return unique(
      this.testsByWorker(worker)
        .overlapping(time)
        .reverse()
        .map(({ entry }) => entry),
    );
  }

  /** The calls that have any of these effects. */
  callsThat(...effects: Effect[]): PlacedCall[] {
    const lists = [...this.byOperation].map(([operation, calls]) => (does(operation, ...effects) ? calls : []));
    return lists.reduce<PlacedCall[]>((all, calls) => (calls.length > 0 ? all.concat(calls) : all), []);
  }
}
