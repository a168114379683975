// A small Mermaid chart of each worker's longest spans.
import type { Analysis } from '../../analysis/analysis.js';
import type { Bar } from '../../analysis/timeline.js';
import { largest, maxOf } from '../../model/collections.js';
import { duration, truncate } from '../../model/text.js';
import { type Block, folded } from '../document.js';

const LANES = 8;
const BARS = 32;
const BARS_PER_LANE = 8;
const LABEL_LENGTH = 48;
/** Mermaid's times are dates. Any midnight will do. */
const MIDNIGHT = Date.UTC(2000, 0, 1);

/** Mermaid has no escaping that holds in every place, so only harmless characters are let through. */
function label(text: string): string {
  return truncate(text.replace(/[^\p{L}\p{N}_./[\]-]+/gu, ' ').trim(), LABEL_LENGTH);
}

function clock(seconds: number): string {
  return new Date(MIDNIGHT + Math.round(seconds * 1000)).toISOString().slice(0, -1);
}

function task({ name, kind, entry, start, end }: Bar): string {
  const tag =
    entry?.outcome === 'failed' || entry?.outcome === 'unfinished' ? 'crit, ' : kind === 'fixture' ? 'done, ' : '';
  // The duration comes first, so that no name can be taken for a keyword.
  return `    ${label(duration(end - start))} · ${label(name.replace(/^.*?::/, ''))} :${tag}${clock(start)}, ${clock(end)}`;
}

export function picture({ lanes }: Analysis): Block[] {
  const workers = lanes.filter(({ bars }) => bars[0]?.kind !== 'container').slice(0, LANES);
  const each = Math.min(BARS_PER_LANE, Math.floor(BARS / workers.length));
  const sections = workers.flatMap(({ name, bars }) => {
    const outermost = bars.filter(
      ({ kind, entry }) => kind === 'test' || (kind === 'fixture' && entry?.kind === 'fixture'),
    );
    const longest = largest(outermost.length > 0 ? outermost : bars, each, ({ start, end }) => end - start);
    return [`    section ${label(name) || 'worker'}`, ...longest.sort((a, b) => a.start - b.start).map(task)];
  });
  const isLong = maxOf(workers, ({ bars }) => bars.at(-1)?.end ?? 0) >= 3600;
  const head = [
    'gantt',
    '    dateFormat YYYY-MM-DDTHH:mm:ss.SSS',
    `    axisFormat ${isLong ? '%H:%M:%S' : '%M:%S'}`,
    '    todayMarker off',
  ];
  return folded(
    'Timeline of the longest spans',
    workers.length > 0 ? [{ kind: 'mermaid', source: [...head, ...sections].join('\n') }] : [],
  );
}
