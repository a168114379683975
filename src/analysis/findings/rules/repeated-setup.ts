// A fixture, a hook or a program that prepares the same thing again for each test, file or process.
import { findService } from '../../../docker/services.js';
import { groupBy, largest, mapDefined, maxBy, median, only, sumBy, unique } from '../../../model/collections.js';
import { busyTime, clip, IntervalIndex, intervalLength } from '../../../model/intervals.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import { findRunnerOf } from '../../../runners/index.js';
import type { Scope } from '../../../runners/runner.js';
import type { Life } from '../../lives/life.js';
import { combine, type Cut, type Edit, once, shorten } from '../../schedule/edits.js';
import type { Proposal, Rule, RuleInput } from '../rule.js';
import { findRepeatedSetUps, type RepeatedSetUp } from '../set-ups.js';
import { groupByScope } from '../sharing.js';

/** Tests that share a set-up can disturb each other, which a smaller share of the run is not worth. */
const SMALLEST_SHARE = 0.05;
/** What a database has to write out when it stops is taken to cost at most this share of what the set-ups took. */
const WRITTEN_OUT_SHARE = 0.1;
const BEFORE_THE_SUITE = 'before the tests begin';
const ANY_RESET = 'have each undo or copy only what it changes';

/** The container that it waited for most, if that is a good part of it. */
function findAwaited({ occasions }: RepeatedSetUp, { hotSpots }: RuleInput): string | undefined {
  const cuts = new IntervalIndex(occasions.flatMap((occasion) => occasion.cuts));
  const named = hotSpots.filter(({ container }) => container !== undefined);
  const times = [...groupBy(named, ({ container }) => container)].map(([title, own]) => {
    const parts = own.flatMap((spot) => spot.parts);
    return { title, seconds: sumBy(parts, (part) => busyTime(clip(part, cuts))) };
  });
  const whole = sumBy(occasions, (occasion) => sumBy(occasion.cuts, intervalLength));
  return largest(times, 1, ({ seconds }) => seconds).find(({ seconds }) => seconds > whole / 4)?.title;
}

/** The part of a database's orderly stop that the repeats may have caused, by leaving it more to write out. */
function listLaterCosts(databases: readonly Life[], repeats: Edit): Cut[] {
  const lastRepeat = maxBy(repeats.cuts, ({ end }) => end);
  const most = sumBy(repeats.cuts, intervalLength) * WRITTEN_OUT_SHARE;
  const stops = databases.flatMap((life) =>
    mapDefined(life.stops, ({ start, end, killed, call }): Cut | undefined => {
      const isAffected = !killed && life.container.created_s < lastRepeat && lastRepeat <= start;
      return call && isAffected
        ? { entry: call.entry, start, end: Math.min(end, start + most), lives: [life] }
        : undefined;
    }),
  );
  return stops.slice(0, 1);
}

/** From narrow to wide. A runner's widest way is about containers, and a script can do this before the runner starts. */
function listWays({ occasions }: RepeatedSetUp): [Scope, string][] {
  const runner = only(unique(occasions.map(({ test }) => test && findRunnerOf(test))));
  return Object.entries({ ...runner?.waysToShare, run: BEFORE_THE_SUITE }) as [Scope, string][];
}

function describe(setUp: RepeatedSetUp, input: RuleInput): Proposal[] {
  const { what, location, occasions } = setUp;
  const usual = median(occasions.map(({ cuts }) => sumBy(cuts, intervalLength)));
  if (usual * occasions.length < (input.elapsed ?? 0) * SMALLEST_SHARE) return [];
  const awaited = findAwaited(setUp, input);
  const lives = input.lives.filter(({ title }) => title === awaited);
  const reset = findService([awaited ?? '', ...lives.map(({ container }) => container.image)])?.reset;
  const waiting = awaited === undefined ? '' : `, much of it waiting for ${quote(awaited)}`;
  return mapDefined(listWays(setUp), ([scope, how]): Proposal | undefined => {
    const repeats = once(groupByScope(occasions, scope), { scope });
    if (repeats.cuts.length === 0) return undefined;
    const later = reset === undefined ? [] : listLaterCosts(lives, repeats);
    const sooner = `With less to write out, that may also stop up to ${formatDuration(sumBy(later, intervalLength))} sooner.`;
    return {
      variant: `${what} ${how}`,
      title: () => `Run ${what} once, and not ${pluralize(occasions.length, 'time')}`,
      location,
      related: [],
      evidence: `It prepares tests, and took ${formatDuration(usual)} each time${waiting}.${later.length > 0 ? ` ${sooner}` : ''}`,
      fix: `Do its slow part once, ${how}. To keep tests apart, ${reset ?? ANY_RESET}.`,
      edit: later.length > 0 ? combine(repeats, shorten(later)) : repeats,
      isBound: true,
      tests: mapDefined(occasions, ({ test }) => test),
    };
  });
}

export const repeatedSetup: Rule = {
  name: 'repeated-setup',
  propose: (input) => findRepeatedSetUps(input).map((setUp) => describe(setUp, input)),
  whatStays: 'The first time is still needed, and is not highlighted.',
};
