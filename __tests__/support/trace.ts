export interface TraceSpan {
  name: string;
  cat: string;
  pid: number;
  tid: number;
  ts: number;
  dur: number;
}

export function spansIn(trace: string): TraceSpan[] {
  const { traceEvents } = JSON.parse(trace) as { traceEvents: (TraceSpan & { ph: string })[] };
  return traceEvents.filter(({ ph }) => ph === 'X');
}

/** Pairs on one thread that overlap, where the one written first does not hold the other. */
export function crossings(spans: readonly TraceSpan[]): TraceSpan[][] {
  const overlap = (a: TraceSpan, b: TraceSpan) => a.ts < b.ts + b.dur && b.ts < a.ts + a.dur;
  const holds = (a: TraceSpan, b: TraceSpan) => a.ts <= b.ts && b.ts + b.dur <= a.ts + a.dur;
  return spans.flatMap((a, index) =>
    spans
      .slice(index + 1)
      .filter((b) => a.pid === b.pid && a.tid === b.tid && overlap(a, b) && !holds(a, b))
      .map((b) => [a, b]),
  );
}
