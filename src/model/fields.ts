// The pieces that the published fields are made of. One definition gives a field's type, validator and JSON Schema.
import * as v from 'valibot';
import { LIMITS } from './limits.js';

export function described<T extends v.GenericSchema>(schema: T, description: string) {
  return v.pipe(schema, v.description(description));
}

export function optional<T extends v.GenericSchema>(schema: T, description: string) {
  return v.optional(described(schema, description));
}

export const seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.seconds));
export const integer = v.pipe(v.number(), v.integer());
export const start = described(seconds, 'Seconds since the suite started');
export const phase = v.picklist(['setup', 'call', 'teardown']);
