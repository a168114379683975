import { largest, maxBy, sumBy, unique } from '../../../model/collections.js';
import { intervalLength, toInterval } from '../../../model/intervals.js';
import { parseLocation } from '../../../model/location.js';
import { formatDuration, quote } from '../../../model/text.js';
import { findUnitOfWork } from '../../../runners/unhooked.js';
import type { Stretch } from '../../patterns/sequences.js';
import { elapsedSeconds } from '../../totals.js';
import type { Proposal, RuleInput } from '../finding.js';

/** Workers never finish together, so a smaller share of the run is only the usual ragged end. */
const SMALLEST_SHARE = 0.1;

export function straggler({ patterns: { sequences, workers: sideBySide } }: RuleInput): Proposal[] {
  const entries = sequences.entries.filter((entry) => entry.spans && entry.role !== 'collection');
  // Tests that are concurrent within one process are not workers.
  const workers = Math.min(sideBySide, unique(entries.map((entry) => entry.worker)).length);
  if (workers < 2 || entries.some((entry) => entry.outcome === 'unfinished')) return [];

  const spans = entries.flatMap((entry) =>
    (entry.spans ?? []).map((span): Stretch => ({ entry, ...toInterval(span) })),
  );
  const [last] = largest(
    spans.filter(({ entry }) => entry.role === 'test'),
    1,
    ({ end }) => end,
  );
  const file = last && findUnitOfWork(last.entry);
  if (!last || file === undefined) return [];

  const own = spans.filter(({ entry }) => entry.worker === last.entry.worker && findUnitOfWork(entry) === file);
  const othersDone = maxBy(
    spans.filter(({ entry }) => entry.worker !== last.entry.worker),
    ({ end }) => end,
  );
  const alone = last.end - Math.max(othersDone, -maxBy(own, ({ start }) => -start));
  const took = maxBy(spans, ({ end }) => end) + maxBy(spans, ({ start }) => -start);
  // No split is finer than one test.
  const even = Math.max(
    sumBy(spans, intervalLength) / workers,
    maxBy(entries, (entry) => elapsedSeconds(entry) ?? 0),
  );
  const seconds = Math.min(alone, took - even);
  if (seconds < took * SMALLEST_SHARE) return [];

  return [
    {
      rule: 'straggler',
      title: () =>
        last.entry.file === file
          ? 'Spread the file that finishes last over the workers'
          : `Spread ${quote(file)} over the workers`,
      location: parseLocation(last.entry.file),
      related: [],
      evidence: `It ran alone for the last ${formatDuration(alone)}, so the tests took ${formatDuration(took)} where an even split over ${workers} workers takes ${formatDuration(even)}.`,
      fix: 'Split the file, hand out tests and not files (`--dist worksteal` in xdist), or start it first.',
      cuts: own,
      size: { kind: 'elapsed', seconds },
    },
  ];
}
