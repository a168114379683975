import { groupBy } from '../../../model/collections.js';
import { parseLocation } from '../../../model/location.js';
import { OUTSIDE_ANY_TEST } from '../../../model/profile.js';
import { pluralize, quote } from '../../../model/text.js';
import type { Patterns } from '../../patterns/index.js';
import type { Proposal } from '../finding.js';

export function leakedContainer(patterns: Patterns): Proposal[] {
  // A suite that was ended from outside had no chance to clean up.
  if (patterns.run?.interrupted || patterns.run?.signal) return [];
  const leaked = patterns.containers.filter((container) => container.left_running);
  return [...groupBy(leaked, ({ image, location }) => JSON.stringify([image, location])).values()].map((same) => {
    const { image, name, owner, location } = same[0];
    const others = same.length > 1 ? ` and ${pluralize(same.length - 1, 'other')} were` : ' was';
    const creator = patterns.findCreator(same[0]);
    return {
      rule: 'leaked-container',
      title: `Remove the ${quote(image)} ${same.length > 1 ? 'containers that are' : 'container that is'} left running`,
      location: location ?? creator?.entry.location ?? parseLocation(creator?.entry.file),
      evidence: `${quote(name)}, made ${owner === OUTSIDE_ANY_TEST ? owner : `by ${quote(owner)}`},${others} still running when the suite ended.`,
      fix: 'Remove it with `docker rm -f` in a teardown that also runs after a failure. Until then it competes with later tests for CPU and ports.',
      stretches: same.flatMap((container) => patterns.findCreator(container) ?? []),
      size: { kind: 'not_sized' },
    };
  });
}
