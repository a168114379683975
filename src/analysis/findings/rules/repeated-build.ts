import { normaliseImage } from '../../../docker/image.js';
import { does } from '../../../docker/operations.js';
import { groupBy, sumBy, unique } from '../../../model/collections.js';
import { IntervalIndex, intervalLength } from '../../../model/intervals.js';
import { hasFailed } from '../../../model/kinds.js';
import { formatDuration, pluralize } from '../../../model/text.js';
import { inOneFlow, isCall, isOrdered, type PlacedCall } from '../../patterns/sequences.js';
import type { Cut } from '../../replay/index.js';
import type { Proposal, RuleInput } from '../finding.js';
import { atTest } from '../places.js';
import { buildSteps } from './build-steps.js';

/** The longest did the real work. Workers that began meanwhile would have to wait for it just the same. */
function findRepeats(same: readonly PlacedCall[]): PlacedCall[] {
  const [longest, ...others] = same.toSorted((a, b) => intervalLength(b) - intervalLength(a));
  return others.filter(
    (call) =>
      !longest ||
      !isOrdered(call) ||
      call.start >= longest.end ||
      call.end <= longest.start ||
      call.entry.worker === longest.entry.worker,
  );
}

/** Builds that missed the cache at their copy were given other files, so they are not the same build. */
function findChanged(input: RuleInput): IntervalIndex<Cut> {
  return new IntervalIndex(buildSteps(input).flatMap(({ rule, cuts }) => (rule === 'cache-miss' ? cuts : [])));
}

export function repeatedBuild(input: RuleInput): Proposal[] {
  const { sequences } = input.patterns;
  const changed = findChanged(input);
  const builds = sequences
    .callsThat('builds', 'pulls')
    .filter(
      ({ activity }) =>
        activity.options !== undefined && !hasFailed(activity) && !activity.unfinished && !activity.stream,
    )
    .filter((call) => !changed.overlapping(call).some((change) => inOneFlow(change, call)));
  const removals =
    builds.length > 1 ? sequences.select(isCall).filter(({ activity }) => activity.operation === 'rmi') : [];
  const removed = new Set(removals.flatMap(({ activity }) => activity.argv.split(' ').map(normaliseImage)));

  return [...groupBy(builds, ({ activity }) => activity.options).values()].flatMap((same) => {
    const { entry, activity } = same[0];
    // A test that builds twice is probably testing the build, and a retry is a finding of its own.
    if (same.length < 2 || (entry.role === 'test' && same.every((build) => build.entry.name === entry.name))) return [];
    const [verb, done] = does(activity.operation, 'pulls') ? ['Pull', 'pulled'] : ['Build', 'built'];
    const workers = unique(same.map((build) => build.entry.worker)).length;
    const by = workers > 1 ? ` by ${workers} workers` : '';
    const cuts = findRepeats(same);
    return {
      rule: 'repeated-build',
      title: (images) => `${verb} ${images || 'the image'} once`,
      subject: activity.image,
      ...atTest(same),
      evidence: `It was ${done} ${pluralize(same.length, 'time')}${by} with the same options, for ${formatDuration(sumBy(same, intervalLength))} in all.`,
      fix: removed.has(normaliseImage(activity.image ?? ''))
        ? `${verb} it once, and remove it only at the end. Where each test needs an empty engine, \`docker save\` it once and \`docker load\` it in each.`
        : `${verb} it once, before the first test, and pass its name in.`,
      cuts,
      size: { kind: 'estimate', times: cuts.length },
      tests: same.map((build) => build.entry),
    };
  });
}
