// Cells that several tables share.
import { computeCoverage, type Tally, type Totals } from '../../analysis/totals.js';
import type { Call, Container, Entry } from '../../model/profile.js';
import { formatDuration, formatNumber } from '../../model/text.js';
import { code, type Inline, type ItemColumn } from '../document.js';

export const NOT_MEASURED = 'not measured';

export function seconds(value: number | undefined): string {
  return value === undefined ? NOT_MEASURED : formatDuration(value);
}

export function shareBar(part: number, whole: number): Inline {
  return { share: whole > 0 ? Math.min(1, part / whole) : 0 };
}

/** A container's id is shown as `docker ps` shows it. */
export function shortIds(argv: string): string {
  return argv.replace(/\b([0-9a-f]{12})[0-9a-f]{52}\b/g, '$1');
}

export function command(argv: string): Inline {
  return code(shortIds(argv));
}

export function describeResult({ unfinished, status, returncode }: Call): string {
  if (unfinished) return 'unfinished';
  if (status !== undefined && status >= 400) return `HTTP ${status}`;
  if (returncode === null || returncode === 0) return '';
  return returncode < 0 ? `signal ${-returncode}` : `exit ${returncode}`;
}

export function containerEnd({ killed, left_running, left_behind }: Container): string {
  const left = left_running ? 'left running' : left_behind && 'left behind';
  return [killed && 'stop ended in SIGKILL', left].filter(Boolean).join(', ');
}

export function entryName(entry: Entry): Inline[] {
  if (entry.kind === 'outside' || entry.kind === 'collection') return [entry.name];
  if (entry.kind === 'fixture') return [code(entry.name), ` (${entry.scope ?? 'shared'} fixture)`];
  return (entry.attempt ?? 1) > 1 ? [code(entry.name), ` (attempt ${String(entry.attempt)})`] : [code(entry.name)];
}

interface Row {
  entries: readonly Entry[];
  totals: Totals;
}

/** A figure that lacks a part is a lower bound, and with nothing recorded there is no figure. */
function qualified({ entries }: Row, kind: 'calls' | 'sleeps', { count }: Tally, figure: string): string | undefined {
  if (computeCoverage(entries, kind) === 'all') return figure;
  return count > 0 ? `at least ${figure}` : undefined;
}

export function waitingColumns<T extends Row>(): ItemColumn<T>[] {
  const time = (row: T, kind: 'calls' | 'sleeps', tally: Tally): string =>
    qualified(row, kind, tally, formatDuration(tally.total)) ?? NOT_MEASURED;
  return [
    { title: 'Docker', numeric: true, cell: (row) => time(row, 'calls', row.totals.docker) },
    { title: 'Sleep', numeric: true, cell: (row) => time(row, 'sleeps', row.totals.sleep) },
    {
      title: 'Calls',
      numeric: true,
      optional: true,
      cell: (row) => qualified(row, 'calls', row.totals.docker, formatNumber(row.totals.docker.count)) ?? '',
    },
  ];
}
