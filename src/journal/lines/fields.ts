// What the schemas of the journal's lines are made of.
import * as v from 'valibot';

export const text = v.string();
export const number = v.number();
export const maybe = v.optional;
export const timed = { id: text, t: v.pipe(number, v.finite()) };
/** A hooked process: its pid, and its thread if that has tests of its own. */
export const proc = text;
/** Where tests run at once in one process: the attempt in whose async context the line was written. */
export const within = maybe(text);
export const site = { caller: maybe(text), origin: maybe(text), within };
export const pids = v.array(number);
/**
 * How a hooked process goes on after it has started something. `blocking`: it does not. `background`: it does, and its
 * `wait` lines say when it waited. `callback`: Node is to call back with the whole output. `async`: Node may await it.
 */
export const mode = maybe(v.picklist(['blocking', 'background', 'callback', 'async']));
export const health = {
  health_probes: maybe(number),
  /** From the end of the last health check that failed to the end of the one that passed. */
  health_gap: maybe(number),
  health_start_period: maybe(v.boolean()),
};

export function line<K extends string, E extends v.ObjectEntries>(kind: K, entries: E) {
  return v.object({ k: v.literal(kind), ...entries });
}
