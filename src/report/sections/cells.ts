// Cells that several tables share.
import { coverageOf, type Totals } from '../../analysis/totals.js';
import type { Call, Container, Entry } from '../../model/profile.js';
import { duration } from '../../model/text.js';
import { code, type ColumnOf, type Inline } from '../document.js';

export const NOT_MEASURED = 'not measured';

export function seconds(value: number | undefined): string {
  return value === undefined ? NOT_MEASURED : duration(value);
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

export function resultOf({ unfinished, status, returncode }: Call): string {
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

export function measured(entries: readonly Entry[], kind: 'calls' | 'sleeps', value: number): string {
  return coverageOf(entries, kind) === 'none' ? NOT_MEASURED : duration(value);
}

export function waitingColumns<T extends { entries: readonly Entry[]; totals: Totals }>(): ColumnOf<T>[] {
  return [
    { title: 'Docker', numeric: true, cell: ({ entries, totals }) => measured(entries, 'calls', totals.docker.total) },
    { title: 'Sleep', numeric: true, cell: ({ entries, totals }) => measured(entries, 'sleeps', totals.sleep.total) },
    {
      title: 'Calls',
      numeric: true,
      optional: true,
      cell: ({ entries, totals }) => (coverageOf(entries, 'calls') === 'none' ? '' : String(totals.docker.count)),
    },
  ];
}
