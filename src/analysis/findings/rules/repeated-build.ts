import { does } from '../../../docker/operations.js';
import { groupBy, sumBy, unique } from '../../../model/collections.js';
import { intervalLength } from '../../../model/intervals.js';
import { hasFailed } from '../../../model/kinds.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import type { Patterns } from '../../patterns/index.js';
import { findMainLocation } from '../../patterns/sequences.js';
import type { Proposal } from '../finding.js';

export function repeatedBuild({ sequences }: Patterns): Proposal[] {
  const builds = sequences
    .callsThat('builds', 'pulls')
    .filter(
      ({ activity }) =>
        activity.options !== undefined && !hasFailed(activity) && !activity.unfinished && !activity.stream,
    );

  return [...groupBy(builds, ({ activity }) => activity.options).values()].flatMap((same) => {
    const { entry, activity } = same[0];
    // A test that builds twice is probably testing the build.
    if (same.length < 2 || (entry.role === 'test' && same.every((build) => build.entry === entry))) return [];
    const [verb, done] = does(activity.operation, 'pulls') ? ['Pull', 'pulled'] : ['Build', 'built'];
    const subject = activity.image === undefined ? 'the image' : quote(activity.image);
    const workers = unique(same.map((build) => build.entry.worker)).length;
    const by = workers > 1 ? ` by ${workers} workers` : '';
    return {
      rule: 'repeated-build',
      title: `${verb} ${subject} once`,
      location: findMainLocation(same),
      evidence: `It was ${done} ${pluralize(same.length, 'time')}${by} with the same options, for ${formatDuration(sumBy(same, intervalLength))} in all.`,
      fix: `${verb} it in a step before the suite and pass its name in, or once for the session behind a file lock.`,
      // The longest did the real work.
      stretches: same.toSorted((a, b) => intervalLength(b) - intervalLength(a)).slice(1),
      size: { kind: 'estimate' },
    };
  });
}
