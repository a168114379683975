// A run's verdict against its baselines. It is kept in the profile, since the baselines are not.
import * as v from 'valibot';
import { described } from './fields.js';

const seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const unit = { name: v.string(), kind: v.picklist(['test', 'fixture', 'other', 'suite']) };

const changeSchema = v.object({
  ...unit,
  direction: v.picklist(['slower', 'faster']),
  before_s: seconds,
  after_s: seconds,
  cause: v.picklist(['calls', 'call-speed', 'sleep', 'test-code']),
  explanation: v.string(),
});

export const comparisonSchema = v.object({
  against: described(v.string(), 'The base branch, or "the baseline" for local profiles'),
  baselines: count,
  measure: v.picklist(['elapsed', 'docker and sleep', 'docker']),
  before_s: seconds,
  after_s: seconds,
  runner_factor: described(seconds, 'How many times as long everything took; 1 unless it was across the board'),
  regressions: count,
  changes: v.array(changeSchema),
  added: v.array(v.object({ ...unit, seconds })),
  removed: v.array(v.object({ ...unit, seconds })),
});

export type Comparison = v.InferOutput<typeof comparisonSchema>;
export type Change = v.InferOutput<typeof changeSchema>;
