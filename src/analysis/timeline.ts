// Everything that has a start and an end, by worker. The page, the trace and the Mermaid picture all draw this.
import { groupBy } from '../model/collections.js';
import { type Interval, intervalOf } from '../model/intervals.js';
import { type Activity, type Container, entriesOf, type Entry, type Profile } from '../model/profile.js';

export interface Bar extends Interval {
  kind: 'test' | 'fixture' | 'call' | 'sleep' | 'container';
  name: string;
  entry?: Entry;
  activity?: Activity;
  container?: Container;
}

export interface Lane {
  name: string;
  /** By start, and outer before inner. */
  bars: Bar[];
}

export const DEPTH = { container: 0, test: 0, fixture: 1, call: 2, sleep: 2 } as const;
/** Between two phases the runner writes its report. A longer gap is a wider fixture or a subtest, and splits the bar. */
const LONGEST_GAP_S = 0.002;

function ownBars(entry: Entry): Bar[] {
  const kind = entry.kind === undefined ? 'test' : 'fixture';
  const bars: Bar[] = [];
  let phase: string | undefined;
  for (const span of entry.spans ?? []) {
    const { start, end } = intervalOf(span);
    const last = bars.at(-1);
    const goesOn = last && (start - last.end < LONGEST_GAP_S || (kind === 'test' && phase !== span.phase));
    if (goesOn) last.end = end;
    else bars.push({ kind, name: entry.name, entry, start, end });
    phase = span.phase;
  }
  return bars;
}

export function activityBar(activity: Activity, entry: Entry): Bar {
  const [kind, name] =
    activity.type === 'docker' ? (['call', activity.operation] as const) : (['sleep', 'sleep'] as const);
  return { kind, name, entry, activity, ...intervalOf(activity) };
}

function barsOf(entry: Entry): Bar[] {
  const fixtures = (entry.kind === undefined ? (entry.spans ?? []) : []).flatMap((span): Bar[] =>
    span.fixture === undefined ? [] : [{ kind: 'fixture', name: span.fixture, entry, ...intervalOf(span) }],
  );
  const timed = [...entry.calls, ...entry.sleeps].filter(({ start_s }) => start_s !== undefined);
  return [...ownBars(entry), ...fixtures, ...timed.map((activity) => activityBar(activity, entry))];
}

function inOrder(bars: Bar[]): Bar[] {
  return bars.sort((a, b) => a.start - b.start || DEPTH[a.kind] - DEPTH[b.kind] || b.end - a.end);
}

/** Empty for files of the old format, which have no start times. */
export function lanesOf(profile: Profile): Lane[] {
  const workers = [...groupBy(entriesOf(profile), (entry) => entry.worker)]
    .map(([worker, entries]) => ({ name: worker ?? 'suite', bars: inOrder(entries.flatMap(barsOf)) }))
    // xdist's controller only starts up.
    .filter(({ bars }, _, all) =>
      bars.some((bar) => bar.activity ?? (bar.entry?.kind !== 'collection' || all.length === 1)),
    )
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const containers = profile.containers.map((container): Bar => {
    const { name, created_s, lifetime_s } = container;
    return { kind: 'container', name, container, start: created_s, end: created_s + lifetime_s };
  });
  return containers.length > 0 ? [...workers, { name: 'containers', bars: inOrder(containers) }] : workers;
}
