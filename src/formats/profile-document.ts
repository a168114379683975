// `docker-test-profile.json`: the facts, and the numbers derived from them. Readers ignore the derived ones.
import * as v from 'valibot';
import { findingSchema } from '../model/finding.js';
import {
  callSchema,
  containerSchema,
  described,
  entryHeadSchema,
  FORMAT_VERSION,
  problemSchema,
  runSchema,
  sleepSchema,
} from '../model/profile.js';

const number = v.number();
const unlessUnmeasured = (description: string) => described(v.nullable(number), `${description}; null if not measured`);

const totalsSchema = v.object({
  total_docker_s: described(number, 'Summed; streams add nothing'),
  total_sleep_s: described(number, 'Summed'),
  total_wall_s: described(number, 'Docker plus sleep, summed. This is not the elapsed time'),
  by_subcommand: v.record(v.string(), v.object({ count: number, total_s: number, avg_s: number, max_s: number })),
});

const entrySchema = v.object({
  ...entryHeadSchema.entries,
  ...totalsSchema.entries,
  elapsed_s: unlessUnmeasured('The sum of `spans`, where it has them'),
  phases: v.optional(v.record(v.string(), number)),
  fixtures: v.optional(v.array(v.object({ name: v.string(), scope: v.string(), elapsed_s: number }))),
  call_count: number,
  sleep_count: number,
  calls: v.array(callSchema),
  sleeps: v.array(sleepSchema),
});

const summarySchema = v.object({
  total_tests: described(number, 'Each attempt counts'),
  total_calls: number,
  total_sleeps: number,
  ...totalsSchema.entries,
  calls_measured: v.picklist(['all', 'some', 'none']),
  sleeps_measured: v.picklist(['all', 'some', 'none']),
  partial: described(v.boolean(), 'A file could not be read'),
  elapsed_s: unlessUnmeasured('By the clock'),
  busy_docker_s: unlessUnmeasured('Elapsed time with a call going on'),
  busy_sleep_s: unlessUnmeasured('Elapsed time with a sleep going on'),
  unexplained_s: unlessUnmeasured('Elapsed time with neither going on'),
  workers: unlessUnmeasured('The most tests that ran at once'),
  breakdown: described(
    v.nullable(
      v.object({ docker_s: number, sleep_s: number, test_code_s: v.nullable(number), outside_tests_s: number }),
    ),
    'Adds up to `elapsed_s`. Where `test_code_s` is null, it is part of `outside_tests_s`',
  ),
});

export const documentSchema = v.object({
  format_version: v.literal(FORMAT_VERSION),
  run: v.nullable(runSchema),
  runs: v.optional(described(v.array(runSchema), 'Only when several runs were merged; `run` then adds them up')),
  summary: summarySchema,
  findings: described(v.array(findingSchema), 'Largest saving first'),
  problems: v.array(problemSchema),
  containers: v.array(containerSchema),
  shared: v.array(entrySchema),
  tests: v.array(entrySchema),
});

export type ProfileDocument = v.InferOutput<typeof documentSchema>;
