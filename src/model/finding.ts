// A finding as it is published.
import * as v from 'valibot';
import { described } from './fields.js';

export const findingSchema = v.object({
  rule: described(v.string(), 'Its name in docs/findings.md, such as repeated-boot'),
  title: v.string(),
  saving_s: described(v.nullable(v.number()), 'Null if it cannot be sized'),
  saving_kind: v.picklist(['estimate', 'upper_bound', 'not_sized']),
  time: described(v.picklist(['summed', 'elapsed']), 'Summed savings can be added up; an elapsed one stands apart'),
  location: described(v.nullable(v.string()), 'path:line, or a path'),
  evidence: v.string(),
  fix: v.string(),
});

export type PublishedFinding = v.InferOutput<typeof findingSchema>;
