// What each entry did, in order: the view of a profile that the rules share.
import { describeCommand } from '../../docker/command.js';
import { groupBy, largest, sumBy } from '../../model/collections.js';
import { type Interval, IntervalIndex, toInterval } from '../../model/intervals.js';
import { type Activity, type Call, type Entry, findTestFile, type Sleep } from '../../model/profile.js';
import { MASK } from '../../redact/redactor.js';
import type { Stretch } from '../findings/finding.js';

export interface Placed<A extends Activity = Activity> extends Stretch {
  activity: A;
  /** Its place among its entry's steps. */
  index: number;
  /** False for the old format: `start` and `end` then only keep steps apart, and their order means nothing. */
  timed: boolean;
}
export type PlacedCall = Placed<Call>;
export type PlacedSleep = Placed<Sleep>;

/** The users' plugin keeps this many words of a command. */
const WORDS_IN_OLD_FILES = 8;
const NEEDS_FACTS = /^(?:run|build|pull|restart|stop|compose (?:stop|restart|down))$/;

export function isCall(step: Placed): step is PlacedCall {
  return step.activity.type === 'docker';
}

export function isSleep(step: Placed): step is PlacedSleep {
  return step.activity.type === 'sleep';
}

export function failed({ returncode, status }: Call): boolean {
  return (returncode ?? 0) !== 0 || (status ?? 0) >= 400;
}

export function intervalLength({ start, end }: Stretch): number {
  return end - start;
}

/** The line in the test or fixture, or failing that the nearest thing known. */
export function findLocation({ activity, entry }: Placed): string | undefined {
  return activity.origin ?? activity.caller ?? entry.location ?? findTestFile(entry);
}

/** The place that accounts for the most time. */
export function findMainLocation(steps: readonly Placed[]): string | undefined {
  return largest(groupBy(steps, findLocation), 1, ([, here]) => sumBy(here, intervalLength))[0]?.[0];
}

/** Without an order, an exec tells the rules something only as a probe that once failed, or as one sample of the cost. */
function relevantCalls(calls: readonly Call[]): Call[] {
  const isUntimedExec = ({ start_s, operation }: Call): boolean => start_s === undefined && operation === 'exec';
  const probes = new Set(calls.filter(failed).map(({ argv }) => argv));
  const execs = calls.filter(isUntimedExec);
  const sample = execs[execs.length >> 1];
  return calls.filter((call) => !isUntimedExec(call) || call === sample || probes.has(call.argv));
}

export class Sequences {
  private readonly byEntry = new Map<Entry, Placed[]>();
  private readonly byTime = new Map<Entry, IntervalIndex<Placed>>();
  private readonly byOperation: Map<string, PlacedCall[]>;
  /** Recorded options have positive numbers, so these have negative ones. */
  private readonly oldOptions = new Map<string, number>();

  constructor(readonly entries: readonly Entry[]) {
    for (const entry of entries) this.byEntry.set(entry, this.placeAll(entry));
    this.byOperation = groupBy(this.allCalls(), (step) => step.activity.operation);
  }

  of(entry: Entry): readonly Placed[] {
    return this.byEntry.get(entry) ?? [];
  }

  during(entry: Entry, interval: Interval): Placed[] {
    const index = this.byTime.get(entry) ?? new IntervalIndex(this.of(entry));
    this.byTime.set(entry, index);
    return index.overlapping(interval);
  }

  calls(...operations: string[]): PlacedCall[] {
    return operations.flatMap((operation) => this.byOperation.get(operation) ?? []);
  }

  private *allCalls(): Generator<PlacedCall> {
    for (const steps of this.byEntry.values()) for (const step of steps) if (isCall(step)) yield step;
  }

  private placeAll(entry: Entry): Placed[] {
    const activities = [...relevantCalls(entry.calls), ...entry.sleeps].sort(
      (a, b) => (a.start_s ?? -1) - (b.start_s ?? -1),
    );
    // Steps without a start are laid before zero, where they meet no other.
    let cursor = -1;
    return activities.map((bare, index): Placed => {
      const activity =
        bare.type === 'docker' && (entry.run_id === undefined || bare.start_s === undefined)
          ? this.withFacts(bare)
          : bare;
      if (activity.start_s !== undefined) return { entry, activity, index, timed: true, ...toInterval(activity) };
      const end = cursor;
      cursor -= activity.duration_s;
      return {
        entry,
        activity,
        index,
        timed: false,
        start: cursor,
        end,
      };
    });
  }

  /** An old call is only text. Its options can be compared where none is masked or cut off. */
  private withFacts(call: Call): Call {
    if (call.options_id !== undefined || call.targets || !NEEDS_FACTS.test(call.operation)) return call;
    const words = call.argv.split(' ');
    const { options, image, targets, grace_s, detached } = describeCommand(words);
    const isWhole = call.start_s !== undefined || words.length < WORDS_IN_OLD_FILES || detached === false;
    if (options === undefined || options.includes(MASK) || !isWhole)
      return Object.assign({}, call, { targets, grace_s });
    if (!this.oldOptions.has(options)) this.oldOptions.set(options, -1 - this.oldOptions.size);
    return Object.assign({}, call, { image, targets, detached, options_id: this.oldOptions.get(options) });
  }
}
