import { groupBy } from '../../../model/collections.js';
import { OUTSIDE_ANY_TEST } from '../../../model/profile.js';
import { pluralize, quote } from '../../../model/text.js';
import type { Proposal, RuleInput } from '../finding.js';
import { atTest, withService } from '../places.js';

export function leakedContainer({ patterns, lives }: RuleInput): Proposal[] {
  // A suite that was ended from outside had no chance to clean up.
  if (patterns.run?.interrupted || patterns.run?.signal) return [];
  const leaked = lives.filter(({ container }) => container.left_running);
  const alike = groupBy(leaked, ({ title, container }) => JSON.stringify([title, container.location]));
  return [...alike.values()].map((same) => {
    const { name, owner } = same[0].container;
    const others = same.length > 1 ? ` and ${pluralize(same.length - 1, 'other')} were` : ' was';
    const creators = same.flatMap(({ creator }) => creator ?? []);
    return {
      rule: 'leaked-container',
      title: (images) =>
        `Remove the ${images} ${leaked.length > 1 ? 'containers that are' : 'container that is'} left running`,
      subject: same[0].title,
      ...withService(atTest(creators), same[0]),
      evidence: `${quote(name)}, made ${owner === OUTSIDE_ANY_TEST ? owner : `by ${quote(owner)}`},${others} still running when the suite ended.`,
      fix: 'Remove it with `docker rm -f` in a teardown that also runs after a failure. Until then it competes with later tests for CPU and ports.',
      cuts: creators,
      size: { kind: 'not_sized' },
    };
  });
}
