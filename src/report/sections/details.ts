// The folded tables: by fixture, by file, and containers.
import type { Analysis } from '../../analysis/analysis.js';
import { type FixtureRow, groupByFile, groupByFixture } from '../../analysis/groups.js';
import { computeTotals } from '../../analysis/totals.js';
import { largest } from '../../model/collections.js';
import type { Container } from '../../model/profile.js';
import { formatDuration, formatNumber } from '../../model/text.js';
import { type Block, code, folded, table } from '../document.js';
import { containerEnd, waitingColumns } from './cells.js';

const SHOWN = 25;
/** Quicker fixtures, such as `monkeypatch`, would only fill the table. */
const NOTICEABLE_S = 0.01;

function titled(title: string, count: number): string {
  return count > SHOWN ? `${title} (the top ${SHOWN} of ${formatNumber(count)})` : title;
}

export function fixtures({ entries }: Analysis): Block[] {
  const all = groupByFixture(entries).filter((fixture) => fixture.seconds >= NOTICEABLE_S);
  return folded(
    titled('Time by fixture', all.length),
    table(
      largest(all, SHOWN, (fixture) => fixture.seconds),
      [
        { title: 'Fixture', cell: ({ name }) => code(name) },
        { title: 'Scope', cell: ({ scope }) => scope },
        { title: 'Set-ups', numeric: true, cell: ({ setUps }) => formatNumber(setUps) },
        { title: 'Total', numeric: true, cell: ({ seconds }) => formatDuration(seconds) },
        ...waitingColumns<FixtureRow>(),
      ],
    ),
  );
}

export function files({ entries }: Analysis): Block[] {
  const all = groupByFile(entries);
  const rows = largest(all, SHOWN, (file) => file.seconds).map((file) => ({
    ...file,
    totals: computeTotals(file.entries),
  }));
  return folded(
    titled('Time by file', all.length),
    table(rows, [
      { title: 'File', cell: ({ file }) => code(file) },
      {
        title: 'Tests',
        numeric: true,
        cell: (file) => formatNumber(file.entries.filter((entry) => entry.role === 'test').length),
      },
      { title: 'Total', numeric: true, cell: ({ seconds }) => formatDuration(seconds) },
      ...waitingColumns<(typeof rows)[number]>(),
    ]),
  );
}

export function containers({ profile }: Analysis): Block[] {
  const rank = (container: Container): number => container.lifetime_s + (containerEnd(container) ? 1e9 : 0);
  return folded(
    titled('Containers', profile.containers.length),
    table(largest(profile.containers, SHOWN, rank), [
      { title: 'Container', cell: ({ name }) => code(name) },
      { title: 'Image', cell: ({ image }) => code(image) },
      {
        title: 'Made by',
        cell: ({ owner, fixture }) =>
          fixture && fixture !== owner ? [code(fixture), ' for ', code(owner)] : code(owner),
      },
      { title: 'Lifetime', numeric: true, cell: ({ lifetime_s }) => formatDuration(lifetime_s) },
      {
        title: 'Healthy after',
        numeric: true,
        cell: ({ time_to_healthy_s }) => (time_to_healthy_s === undefined ? '' : formatDuration(time_to_healthy_s)),
      },
      { title: 'End', cell: containerEnd },
    ]),
  );
}
