// Cells that several tables share.
import { computeCoverage, type Tally, type Totals } from '../../analysis/totals.js';
import { type Activity, type KindName, kindOf } from '../../model/kinds.js';
import type { Container, Entry } from '../../model/profile.js';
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

export function describeResult(activity: Activity): string {
  return activity.unfinished ? 'unfinished' : (kindOf(activity).failure?.(activity) ?? '');
}

export function containerEnd({ killed, left_running, left_behind }: Container): string {
  const left = left_running ? 'left running' : left_behind && 'left behind';
  return [killed && 'stop ended in SIGKILL', left].filter(Boolean).join(', ');
}

export function entryName(entry: Entry): Inline[] {
  if (entry.role === 'outside' || entry.role === 'collection') return [entry.name];
  if (entry.role === 'fixture') return [code(entry.name), ` (${entry.scope ?? 'shared'} fixture)`];
  return (entry.attempt ?? 1) > 1 ? [code(entry.name), ` (attempt ${String(entry.attempt)})`] : [code(entry.name)];
}

interface Row {
  entries: readonly Entry[];
  totals: Totals;
}

/** A figure that lacks a part is a lower bound, and with nothing recorded there is no figure. */
function qualify({ entries, totals }: Row, kind: KindName, format: (tally: Tally) => string): string | undefined {
  if (computeCoverage(entries, kind) === 'all') return format(totals[kind]);
  return totals[kind].count > 0 ? `at least ${format(totals[kind])}` : undefined;
}

export function waitingColumns<T extends Row>(): ItemColumn<T>[] {
  const time = (kind: KindName) => (row: T) => qualify(row, kind, ({ total }) => formatDuration(total)) ?? NOT_MEASURED;
  const count = (row: T): string => qualify(row, 'call', (tally) => formatNumber(tally.count)) ?? '';
  return [
    { title: 'Docker', numeric: true, cell: time('call') },
    { title: 'Sleep', numeric: true, cell: time('sleep') },
    { title: 'Calls', numeric: true, optional: true, cell: count },
  ];
}
