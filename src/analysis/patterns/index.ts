// Polls, fixed sleeps and starts of containers, each found once. The rules and the comparisons all work from these.
import { groupBy, unique } from '../../model/collections.js';
import { type Interval, IntervalIndex } from '../../model/intervals.js';
import type { Container, Profile, Run } from '../../model/profile.js';
import { findFixedSleeps, findPolls, type Poll } from './polls.js';
import { isOrdered, type Placed, type PlacedCall, type PlacedSleep, Sequences } from './sequences.js';
import { findStarts } from './starts.js';

type NameInterval = Interval & { container: Container };

/** A name may be used again. Each container has it until the next one is created. */
function indexNameIntervals(holders: readonly Omit<NameInterval, 'end'>[]): IntervalIndex<NameInterval> {
  const inOrder = holders.toSorted((a, b) => a.start - b.start);
  return new IntervalIndex(inOrder.map((holder, index) => ({ ...holder, end: inOrder[index + 1]?.start ?? Infinity })));
}

export class Patterns {
  readonly sequences: Sequences;
  readonly polls: Poll[];
  readonly fixedSleeps: PlacedSleep[];
  readonly starts: PlacedCall[];
  readonly run: Run | undefined;
  readonly containers: readonly Container[];
  private readonly pollsByMember = new Map<Placed, Poll>();
  private readonly containersByName = new Map<string, IntervalIndex<NameInterval>>();
  private readonly creators = new Map<string, PlacedCall>();

  constructor(
    profile: Profile,
    readonly workers = 1,
  ) {
    this.run = profile.runs[0];
    this.containers = profile.containers;
    this.sequences = new Sequences([...profile.tests, ...profile.shared]);
    this.polls = findPolls(this.sequences);
    for (const poll of this.polls)
      for (const placed of [...poll.sleeps, ...poll.probes]) this.pollsByMember.set(placed, poll);
    this.fixedSleeps = findFixedSleeps(this.sequences, (sleep) => this.pollsByMember.has(sleep));
    this.starts = findStarts(this.sequences);
    for (const placed of this.sequences.callsThat('creates')) {
      for (const target of placed.activity.targets ?? []) this.creators.set(target, placed);
    }
    const names = profile.containers.flatMap((container) => {
      // The engine's event can arrive after the call that made the container has returned.
      const creator = this.findCreator(container);
      const start = Math.min(container.created_s, creator && isOrdered(creator) ? creator.end : Infinity);
      return [container.id, container.name].map((name) => ({ name, container, start }));
    });
    for (const [name, holders] of groupBy(names, (one) => one.name))
      this.containersByName.set(name, indexNameIntervals(holders));
  }

  findPoll(placed: Placed): Poll | undefined {
    return this.pollsByMember.get(placed);
  }

  findContainers({ activity, end }: PlacedCall): Container[] {
    const found = (activity.targets ?? []).flatMap(
      (target) => this.containersByName.get(target)?.at(end)[0]?.container ?? [],
    );
    return [...new Set(found)];
  }

  /** The images that a call is about. Without events, only the call that made a container knows its image. */
  findImages(call: PlacedCall): string[] {
    const { image, targets = [] } = call.activity;
    const used = this.findContainers(call).map((container) => container.image);
    return unique(
      used.length > 0
        ? used
        : [image ?? targets.flatMap((name) => this.creators.get(name)?.activity.image ?? [])].flat(),
    );
  }

  findCreator(container: Container): PlacedCall | undefined {
    return this.creators.get(container.id);
  }
}
