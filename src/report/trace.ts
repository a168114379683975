// `docker-test-profile.trace.json`, in the Trace Event Format that Perfetto and speedscope read.
import { type Bar, DEPTH, type Lane } from '../analysis/timeline.js';

interface Placed {
  bar: Bar;
  /** In whole microseconds. Both ends are rounded, so that what nested before still does. */
  start: number;
  end: number;
}

/** Spans on one thread must nest or be disjoint, or speedscope shows wrong durations. */
class Thread {
  private readonly open: Placed[] = [];

  takes(placed: Placed): boolean {
    while ((this.open.at(-1)?.end ?? Infinity) <= placed.start) this.open.pop();
    const parent = this.open.at(-1);
    const isInside = parent && parent.bar.entry === placed.bar.entry && DEPTH[parent.bar.kind] < DEPTH[placed.bar.kind];
    if (parent && !(isInside && placed.end <= parent.end)) return false;
    this.open.push(placed);
    return true;
  }
}

function argsOf({ activity, container, entry, kind }: Bar): object | undefined {
  if (container) return { image: container.image, owner: container.owner };
  if (activity) return { command: activity.type === 'docker' ? activity.argv : undefined, caller: activity.caller };
  return kind === 'test' && entry?.outcome ? { outcome: entry.outcome } : undefined;
}

function* eventsOf({ name, bars }: Lane, pid: number, nextThread: () => number): Generator<object> {
  yield { ph: 'M', name: 'process_name', pid, tid: 0, args: { name } };
  const threads: { tid: number; thread: Thread }[] = [];
  for (const bar of bars) {
    const placed = { bar, start: Math.round(bar.start * 1e6), end: Math.round(bar.end * 1e6) };
    let tid = threads.find(({ thread }) => thread.takes(placed))?.tid;
    if (tid === undefined) {
      const thread = new Thread();
      thread.takes(placed);
      threads.push({ tid: (tid = nextThread()), thread });
      yield {
        ph: 'M',
        name: 'thread_name',
        pid,
        tid,
        args: { name: threads.length > 1 ? `overlap ${threads.length - 1}` : 'main' },
      };
    }
    const title = bar.kind === 'call' ? `docker ${bar.name}` : bar.name;
    yield {
      ph: 'X',
      name: title,
      cat: bar.kind,
      pid,
      tid,
      ts: placed.start,
      dur: placed.end - placed.start,
      args: argsOf(bar),
    };
  }
}

export function* renderTrace(lanes: readonly Lane[]): Generator<string> {
  // Perfetto takes a thread whose id is a process's id for that process's main thread.
  let lastId = lanes.length;
  let separator = '\n';
  yield '{"displayTimeUnit":"ms","traceEvents":[';
  for (const [index, lane] of lanes.entries()) {
    for (const event of eventsOf(lane, index + 1, () => ++lastId)) {
      yield separator + JSON.stringify(event);
      separator = ',\n';
    }
  }
  yield '\n]}\n';
}
