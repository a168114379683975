// Turns a fact of the model into its published form. A field that its schema does not list is left out, at any depth.
import type * as v from 'valibot';
import { formatLocation, isLocation } from '../model/location.js';

/** The parts of a schema that hold other schemas. */
interface Shape {
  type: string;
  wrapped?: Shape;
  item?: Shape;
  entries?: Record<string, Shape>;
}

function publishValue(value: unknown, { wrapped, item, entries }: Shape): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (isLocation(value)) return formatLocation(value);
  if (wrapped) return publishValue(value, wrapped);
  if (item && Array.isArray(value)) return value.map((one) => publishValue(one, item));
  return entries ? publish(value, entries) : value;
}

/** The fields come in the schema's order, so that a record is written the same way wherever it came from. */
export function publish(fact: object, fields: Record<string, Shape>): Record<string, unknown> {
  const record: Record<string, unknown> = {};
  for (const key in fields) {
    const value = (fact as Record<string, unknown>)[key];
    if (value !== undefined) record[key] = publishValue(value, fields[key] as Shape);
  }
  return record;
}

export function publishEach(facts: readonly object[], schema: { entries: v.ObjectEntries }): object[] {
  return facts.map((fact) => publish(fact, schema.entries));
}
