import { largest, maxOf, sumBy, unique } from '../../model/collections.js';
import { intervalOf } from '../../model/intervals.js';
import { fileOf } from '../../model/profile.js';
import { duration, quoted } from '../../model/text.js';
import { elapsedOf } from '../totals.js';
import type { Evidence } from './evidence.js';
import type { Proposal, Stretch } from './finding.js';
import { lengthOf } from './steps.js';

/** Workers never finish together, so a smaller share of the run is only the usual ragged end. */
const SMALLEST_SHARE = 0.1;

export function straggler({ steps, workers: sideBySide }: Evidence): Proposal[] {
  const entries = steps.entries.filter((entry) => entry.spans && entry.kind !== 'collection');
  // Tests that are concurrent within one process are not workers.
  const workers = Math.min(sideBySide, unique(entries.map((entry) => entry.worker)).length);
  if (workers < 2 || entries.some((entry) => entry.outcome === 'unfinished')) return [];

  const spans = entries.flatMap((entry) =>
    (entry.spans ?? []).map((span): Stretch => ({ entry, ...intervalOf(span) })),
  );
  const [last] = largest(
    spans.filter(({ entry }) => !entry.kind),
    1,
    ({ end }) => end,
  );
  const file = last && fileOf(last.entry);
  if (!last || file === undefined) return [];

  const own = spans.filter(({ entry }) => entry.worker === last.entry.worker && fileOf(entry) === file);
  const othersDone = maxOf(
    spans.filter(({ entry }) => entry.worker !== last.entry.worker),
    ({ end }) => end,
  );
  const alone = last.end - Math.max(othersDone, -maxOf(own, ({ start }) => -start));
  const took = maxOf(spans, ({ end }) => end) + maxOf(spans, ({ start }) => -start);
  // No split is finer than one test.
  const even = Math.max(
    sumBy(spans, lengthOf) / workers,
    maxOf(entries, (entry) => elapsedOf(entry) ?? 0),
  );
  const seconds = Math.min(alone, took - even);
  if (seconds < took * SMALLEST_SHARE) return [];

  return [
    {
      rule: 'straggler',
      title: last.entry.file
        ? 'Spread the file that finishes last over the workers'
        : `Spread ${quoted(file)} over the workers`,
      location: last.entry.file,
      evidence: `It ran alone for the last ${duration(alone)}, so the tests took ${duration(took)} where an even split over ${workers} workers takes ${duration(even)}.`,
      fix: 'Split the file, hand out tests and not files (`--dist worksteal` in xdist), or start it first.',
      stretches: own,
      size: { kind: 'elapsed', seconds },
    },
  ];
}
