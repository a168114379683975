// Cuts an attempt in Python into its stages: which phase and which function fixture it was in at each instant.
import type { Interval } from '../model/intervals.js';
import { PHASES } from '../model/profile.js';
import type { LineOf } from './schema.js';

/** An `open` line, or one stage of it. Only a stage has a `fixture`, and `until` is the end of its phase. */
export type OpenSpan = LineOf<'open'> & Interval & { fixture?: Fixture | undefined; until?: number };
type Fixture = Pick<LineOf<'fixture'>, 'name' | 'location'>;

/**
 * In order, and without the time between phases, which is the runner's. The last may go on until the attempt's end.
 * An attempt with no stages stays whole. It was Node's, or brief, or its process died before it wrote one.
 */
export function splitIntoStages(
  attempt: OpenSpan,
  fixtures: ReadonlyMap<string, Fixture>,
  lines: readonly LineOf<'stages'>[] = [],
): OpenSpan[] {
  if (lines.length === 0) return [attempt];
  const changes = lines.flatMap(({ times, names }) => times.map((time, index) => ({ time, name: names[index] ?? '' })));
  const stages: OpenSpan[] = [];
  let nextChange = attempt.end;
  let until = attempt.end;
  for (const { time, name } of changes.sort((a, b) => a.time - b.time).reverse()) {
    if (name === 'between') until = time;
    else {
      const phase = PHASES.find((one) => name.startsWith(one));
      const key = name.includes(' ') ? name.slice(name.indexOf(' ') + 1) : undefined;
      const fixture = key === undefined ? undefined : (fixtures.get(key) ?? { name: key });
      // After a leading spread, V8 would give each of these very many objects a shape of its own, which is slow.
      const own = { start: time, end: Math.min(nextChange, attempt.end), phase, fixture, until };
      stages.push(Object.assign({}, attempt, own));
    }
    nextChange = time;
  }
  return stages.length > 0 ? stages.reverse() : [attempt];
}
