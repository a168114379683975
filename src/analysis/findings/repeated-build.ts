import { groupBy, sumBy, unique } from '../../model/collections.js';
import { counted, duration, quoted } from '../../model/text.js';
import type { Evidence } from './evidence.js';
import type { Proposal } from './finding.js';
import { failed, lengthOf, mainPlace } from './steps.js';

export function repeatedBuild({ steps }: Evidence): Proposal[] {
  const builds = steps
    .calls('build', 'pull', 'buildx bake', 'compose build', 'compose pull')
    .filter(
      ({ activity }) =>
        activity.options_id !== undefined && !failed(activity) && !activity.unfinished && !activity.stream,
    );

  return [...groupBy(builds, ({ activity }) => activity.options_id).values()].flatMap((same) => {
    const { entry, activity } = same[0];
    // A test that builds twice is probably testing the build.
    if (same.length < 2 || (!entry.kind && same.every((build) => build.entry === entry))) return [];
    const [verb, done] = activity.operation.endsWith('pull') ? ['Pull', 'pulled'] : ['Build', 'built'];
    const subject = activity.image === undefined ? 'the image' : quoted(activity.image);
    const workers = unique(same.map((build) => build.entry.worker)).length;
    const by = workers > 1 ? ` by ${workers} workers` : '';
    return {
      rule: 'repeated-build',
      title: `${verb} ${subject} once`,
      location: mainPlace(same),
      evidence: `It was ${done} ${counted(same.length, 'time')}${by} with the same options, for ${duration(sumBy(same, lengthOf))} in all.`,
      fix: `${verb} it in a step before the suite and pass its name in, or once for the session behind a file lock.`,
      // The longest did the real work.
      stretches: same.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(1),
      size: { kind: 'estimate' },
    };
  });
}
