// Everything that has a start and an end, by worker. The page, the trace and the Mermaid picture all draw this.
import { groupBy } from '../model/collections.js';
import { type Interval, toInterval } from '../model/intervals.js';
import { type Activity, type Container, type Entry, listEntries, type Profile } from '../model/profile.js';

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
/** A longer gap within a phase is a wider fixture or a subtest, and splits the bar. */
const LONGEST_GAP_S = 0.002;
/** Between two phases the runner also writes its report. */
const LONGEST_GAP_BETWEEN_PHASES_S = 0.25;
const SLIVER_S = 0.005;
const XDIST_WORKER = /^gw\d+$/;

function ownBars(entry: Entry): Bar[] {
  const kind = entry.kind === undefined ? 'test' : 'fixture';
  const bars: Bar[] = [];
  let phase: string | undefined;
  for (const span of entry.spans?.toSorted((a, b) => a.start_s - b.start_s) ?? []) {
    const { start, end } = toInterval(span);
    const last = bars.at(-1);
    const longestGap = kind === 'test' && phase !== span.phase ? LONGEST_GAP_BETWEEN_PHASES_S : LONGEST_GAP_S;
    if (last && start - last.end < longestGap) last.end = Math.max(last.end, end);
    else bars.push({ kind, name: entry.name, entry, start, end });
    phase = span.phase;
  }
  return bars;
}

export function activityBar(activity: Activity, entry: Entry): Bar {
  const [kind, name] =
    activity.type === 'docker' ? (['call', activity.operation] as const) : (['sleep', 'sleep'] as const);
  return { kind, name, entry, activity, ...toInterval(activity) };
}

function listBars(entry: Entry): Bar[] {
  const fixtures = (entry.kind === undefined ? (entry.spans ?? []) : []).flatMap((span): Bar[] =>
    span.fixture === undefined ? [] : [{ kind: 'fixture', name: span.fixture, entry, ...toInterval(span) }],
  );
  const timed = [entry.calls, entry.sleeps].flatMap((list: Activity[]) =>
    list.filter(({ start_s }) => start_s !== undefined),
  );
  return [...ownBars(entry), ...fixtures, ...timed.map((activity) => activityBar(activity, entry))];
}

function inOrder(bars: Bar[]): Bar[] {
  return bars.sort((a, b) => a.start - b.start || DEPTH[a.kind] - DEPTH[b.kind] || b.end - a.end);
}

/** Empty for files of the old format, which have no start times. */
export function buildLanes(profile: Profile): Lane[] {
  const workers = [...groupBy(listEntries(profile), (entry) => entry.worker)]
    .map(([worker, entries]) => ({ name: worker ?? 'suite', bars: inOrder(entries.flatMap(listBars)) }))
    .filter(({ bars }) => bars.length > 0)
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const containers = profile.containers.map((container): Bar => {
    const { name, created_s, lifetime_s } = container;
    return { kind: 'container', name, container, start: created_s, end: created_s + lifetime_s };
  });
  return containers.length > 0 ? [...workers, { name: 'containers', bars: inOrder(containers) }] : workers;
}

/** A wider fixture cuts a sliver off its test's bar, which a reader would take for the whole test. */
function withoutSlivers(bars: readonly Bar[]): Bar[] {
  const isOwn = ({ name, entry, activity }: Bar): boolean => !activity && name === entry?.name;
  const isShort = ({ start, end }: Bar): boolean => end - start < SLIVER_S;
  const drawn = new Set(bars.filter((bar) => isOwn(bar) && !isShort(bar)).map(({ entry }) => entry));
  return bars.filter((bar) => !(isOwn(bar) && isShort(bar) && drawn.has(bar.entry)));
}

/** For pictures. They do without xdist's controller, which only starts up, but keep a worker that got no test. */
export function keepWorthDrawing(lanes: readonly Lane[]): Lane[] {
  const isXdist = lanes.some(({ name }) => XDIST_WORKER.test(name));
  const isController = ({ name, bars }: Lane): boolean =>
    isXdist &&
    !XDIST_WORKER.test(name) &&
    bars.every(({ entry, activity }) => !activity && entry?.kind === 'collection');
  return lanes.filter((lane) => !isController(lane)).map(({ name, bars }) => ({ name, bars: withoutSlivers(bars) }));
}
