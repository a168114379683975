// The journal: one JSON line for each thing that a recorder saw, written with one append.
// `t` is seconds on the clock that all recorders of a run share. Its commands are unmasked, but for the secrets
// that were known, in whose place it has references (`probes/shared/secrets.ts`).
import * as v from 'valibot';
import { ignoreErrors } from '../model/errors.js';
import { BUILD_LINES } from './lines/builds.js';
import { ENGINE_LINES } from './lines/engine.js';
import { PROBE_LINES } from './lines/probes.js';
import { type definedStep, RUN_LINES } from './lines/run.js';

/** The share of a core, in one sample, above which something is at work. */
export const BUSY_SHARE = 0.15;
/** However much there is to look at, samples come at least this often. */
export const LONGEST_SAMPLE_S = 1;

const journalLineSchema = v.variant('k', [...RUN_LINES, ...PROBE_LINES, ...ENGINE_LINES, ...BUILD_LINES]);

export type JournalLine = v.InferOutput<typeof journalLineSchema>;
export type DefinedStep = v.InferOutput<typeof definedStep>;
export type LineOf<K extends JournalLine['k']> = Extract<JournalLine, { k: K }>;

const schemasByKind = new Map<unknown, (typeof journalLineSchema.options)[number]>(
  journalLineSchema.options.map((schema) => [schema.entries.k.literal, schema]),
);

/** The whole variant would try each kind in turn, which is most of the time that reading a journal takes. */
export function parseLine(json: string): JournalLine | undefined {
  const given = ignoreErrors(() => JSON.parse(json) as { k?: unknown } | null);
  const schema = schemasByKind.get(given?.k);
  const result = schema && v.safeParse(schema, given);
  return result?.success ? result.output : undefined;
}
