// Masks each string of the model, whatever field it is in.
import type { Redactor } from './redactor.js';

/** These hold a word of ours out of a fixed list. A string in any other field is masked, so also in a new one. */
export const SAFE_FIELDS = new Set(
  'kind role measured phase outcome loop level reason measure direction cause'.split(' '),
);
const COMMAND_FIELDS = new Set(['argv', 'command']);
const MESSAGE_FIELDS = new Set(['message', 'explanation']);

/** The items of a list count as its field. */
function maskValue(value: unknown, field: string, redactor: Redactor): unknown {
  if (typeof value === 'string') {
    if (COMMAND_FIELDS.has(field)) return redactor.command(value);
    return MESSAGE_FIELDS.has(field) ? redactor.message(value) : redactor.name(value);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => maskValue(item, field, redactor));
  const record = value as Record<string, unknown>;
  for (const key in record) {
    if (typeof record[key] !== 'number' && !SAFE_FIELDS.has(key)) record[key] = maskValue(record[key], key, redactor);
  }
  return record;
}

/** Masks every string in place, because importers own what they pass, and a copy of a large profile is costly. */
export function maskStrings<T extends object>(facts: T, redactor: Redactor): T {
  return maskValue(facts, '', redactor) as T;
}
