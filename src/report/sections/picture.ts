// A small Mermaid chart of each worker's longest spans.
import type { Analysis } from '../../analysis/analysis.js';
import { type Bar, keepWorthDrawing, type Lane } from '../../analysis/lanes.js';
import { largest, maxBy } from '../../model/collections.js';
import { formatDuration, formatNumber, truncate } from '../../model/text.js';
import { type Block, folded, paragraph } from '../document.js';

const LANES = 8;
const BARS = 32;
const BARS_PER_LANE = 8;
const LABEL_LENGTH = 48;
/** Mermaid's times are dates. Any midnight will do. */
const MIDNIGHT = Date.UTC(2000, 0, 1);

/** Mermaid has no escaping that holds in every place, so only harmless characters are let through. */
function label(text: string): string {
  return truncate(text.replace(/[^\p{L}\p{M}\p{N}_./[\]-]+/gu, ' ').trim(), LABEL_LENGTH);
}

function clock(seconds: number): string {
  return new Date(MIDNIGHT + Math.round(seconds * 1000)).toISOString().slice(0, -1);
}

function task({ name, kind, entry, start, end }: Bar): string {
  const tag =
    entry?.outcome === 'failed' || entry?.outcome === 'unfinished' ? 'crit, ' : kind === 'fixture' ? 'done, ' : '';
  // The duration comes first, so that no name can be taken for a keyword.
  return `    ${formatDuration(end - start).replace('<', '≤')} · ${label(name.replace(/^.*?::/, ''))} :${tag}${clock(start)}, ${clock(end)}`;
}

function laneEnd({ bars }: Lane): number {
  return maxBy(bars, ({ end }) => end);
}

/** Mermaid chooses the marks, and they must not all read the same. */
function axisFormat(workers: readonly Lane[]): string {
  const end = maxBy(workers, laneEnd);
  if (end >= 3600) return '%H:%M:%S';
  return end < 15 ? '%S.%L' : '%M:%S';
}

export function picture({ lanes }: Analysis): Block[] {
  const all = keepWorthDrawing(lanes).filter(({ bars }) => bars[0]?.kind !== 'container');
  if (all.length === 0) return [];
  // The run waited for those that ended last.
  const latest = largest(all, LANES, laneEnd);
  const workers = all.filter((lane) => latest.includes(lane));
  const each = Math.min(BARS_PER_LANE, Math.floor(BARS / workers.length));
  const sections = workers.flatMap(({ name, bars }) => {
    const outermost = bars.filter(
      ({ kind, entry }) => kind === 'test' || (kind === 'fixture' && entry?.role === 'fixture'),
    );
    const longest = largest(outermost.length > 0 ? outermost : bars, each, ({ start, end }) => end - start);
    return [`    section ${label(name) || 'worker'}`, ...longest.sort((a, b) => a.start - b.start).map(task)];
  });
  const head = [
    'gantt',
    '    dateFormat YYYY-MM-DDTHH:mm:ss.SSS',
    `    axisFormat ${axisFormat(workers)}`,
    '    todayMarker off',
  ];
  return folded('Timeline of the longest spans', [
    { kind: 'mermaid', source: [...head, ...sections].join('\n') },
    ...(all.length > LANES
      ? [paragraph(`These are the ${LANES} of ${formatNumber(all.length)} workers that ended last.`)]
      : []),
  ]);
}
