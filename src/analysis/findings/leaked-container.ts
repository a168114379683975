import { groupBy } from '../../model/collections.js';
import { OUTSIDE_ANY_TEST } from '../../model/profile.js';
import { counted, quoted } from '../../model/text.js';
import type { Evidence } from './evidence.js';
import type { Proposal } from './finding.js';

export function leakedContainer(evidence: Evidence): Proposal[] {
  // A suite that was ended from outside had no chance to clean up.
  if (evidence.run?.interrupted || evidence.run?.signal) return [];
  const leaked = evidence.containers.filter((container) => container.left_running);
  return [...groupBy(leaked, ({ image, location = '' }) => `${image} ${location}`).values()].map((same) => {
    const { image, name, owner, location } = same[0];
    const others = same.length > 1 ? ` and ${counted(same.length - 1, 'other')} were` : ' was';
    const maker = evidence.makerOf(same[0]);
    return {
      rule: 'leaked-container',
      title: `Remove the ${quoted(image)} ${same.length > 1 ? 'containers that are' : 'container that is'} left running`,
      location: location ?? maker?.entry.location ?? maker?.entry.file,
      evidence: `${quoted(name)}, made ${owner === OUTSIDE_ANY_TEST ? owner : `by ${quoted(owner)}`},${others} still running when the suite ended.`,
      fix: 'Remove it with `docker rm -f` in a teardown that also runs after a failure. Until then it competes with later tests for CPU and ports.',
      stretches: same.flatMap((container) => evidence.makerOf(container) ?? []),
      size: { kind: 'not_sized' },
    };
  });
}
