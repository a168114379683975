// The facts of a profile. One definition gives the types, the validator and the JSON Schema.
import * as v from 'valibot';
import { LIMITS } from './limits.js';
import { comparisonSchema } from './regression.js';

export const FORMAT_VERSION = 1;
export const RECORDERS = ['cli', 'pytest', 'node', 'api', 'events'] as const;
export type Recorder = (typeof RECORDERS)[number];

export function described<T extends v.GenericSchema>(schema: T, description: string) {
  return v.pipe(schema, v.description(description));
}
function optional<T extends v.GenericSchema>(schema: T, description: string) {
  return v.optional(described(schema, description));
}

const seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.seconds));
const integer = v.pipe(v.number(), v.integer());
const start = described(seconds, 'Seconds since the suite started');
const phase = v.picklist(['setup', 'call', 'teardown']);

const activity = {
  duration_s: seconds,
  start_s: v.optional(start),
  phase: v.optional(phase),
  fixture: optional(v.string(), 'The fixture or hook that was running'),
  caller: optional(v.string(), 'path:line, from the root of the repository'),
  origin: optional(v.string(), 'The line of the test or fixture that led to `caller`, if that is in a helper'),
  unfinished: optional(v.boolean(), 'Still going when the suite died; the duration is the time so far'),
};

export const callSchema = v.object({
  type: v.optional(v.literal('docker'), 'docker'),
  argv: described(v.string(), 'The masked command, or the method and path of an Engine API request'),
  operation: v.string(),
  returncode: described(v.nullable(integer), 'Negative for death by signal, null when unknown'),
  ...activity,
  status: optional(integer, 'The HTTP status of an Engine API request'),
  stream: optional(v.boolean(), 'A follower that nobody waited for; not part of docker time'),
  image: optional(v.string(), 'The image that is started, built or pulled'),
  targets: optional(v.array(v.string()), 'Names or ids of the containers that the call is about'),
  options_id: optional(integer, 'Equal, within one run, for starts or builds with equal options'),
  grace_s: optional(seconds, 'The grace period that a stop asks for'),
  detached: optional(v.boolean(), 'The container goes on after the call'),
});

export const sleepSchema = v.object({
  type: v.optional(v.literal('sleep'), 'sleep'),
  ...activity,
  polling: optional(v.boolean(), 'Its source shows it to be part of a poll or a retry'),
});

const spanSchema = v.object({
  start_s: start,
  duration_s: seconds,
  phase: v.optional(phase),
  fixture: v.optional(v.string()),
});

export const entryHeadSchema = v.object({
  name: v.string(),
  run_id: optional(v.string(), 'The run that recorded this entry; absent if it was imported'),
  kind: optional(v.picklist(['fixture', 'collection', 'file', 'outside']), 'Only in shared[]'),
  scope: optional(v.string(), 'The scope of a shared fixture'),
  file: v.optional(v.string()),
  location: optional(v.string(), 'path:line of the definition'),
  worker: v.optional(v.string()),
  attempt: v.optional(integer),
  outcome: v.optional(v.picklist(['passed', 'failed', 'skipped', 'unfinished'])),
  elapsed_s: optional(seconds, 'A fact only where there are no `spans` to derive it from'),
  spans: optional(v.array(spanSchema), 'When its own code ran. They do not overlap and leave out wider fixtures'),
  calls_measured: v.optional(v.boolean(), true),
  sleeps_measured: v.optional(v.boolean(), true),
  calls_gap: optional(
    v.picklist(['concurrent', 'bypassed']),
    'Why `calls_measured` is false although calls were recorded. concurrent: calls that may be its own are in ' +
      'shared[], because other tests ran too. bypassed: a client that was not recorded may have worked for it',
  ),
  sleeps_gap: optional(v.picklist(['concurrent']), 'The same for `sleeps_measured`'),
});

export const containerSchema = v.object({
  id: v.string(),
  run_id: v.string(),
  name: v.string(),
  image: v.string(),
  owner: described(v.string(), 'The name of the entry whose call made it'),
  fixture: v.optional(v.string()),
  location: optional(v.string(), 'path:line of the code that made it'),
  architecture: optional(v.string(), 'The architecture of its image'),
  created_s: start,
  started_s: v.optional(start),
  lifetime_s: described(seconds, 'From creation to removal, or to the end of the run'),
  running_s: optional(seconds, 'From its first start until it first exited'),
  time_to_healthy_s: v.optional(seconds),
  health_probes: optional(integer, 'Health checks up to the first that passed; the engine keeps five'),
  health_start_period: optional(v.boolean(), 'Its first health checks followed `start_interval`, and not `interval`'),
  stops: v.array(
    v.object({
      start_s: start,
      duration_s: seconds,
      killed: v.boolean(),
      grace_s: optional(seconds, 'From the signal to the SIGKILL'),
    }),
  ),
  killed: described(v.boolean(), 'A stop ended in SIGKILL'),
  left_behind: described(v.boolean(), 'It still existed when the suite ended'),
  left_running: v.boolean(),
});

export const runSchema = v.object({
  id: described(v.string(), 'Empty when files were only merged'),
  arch: v.string(),
  command: v.nullable(v.string()),
  exit_code: v.nullable(integer),
  signal: v.nullable(v.string()),
  elapsed_s: v.nullable(seconds),
  recorders: described(v.array(v.string()), 'The recorders that saw the run'),
  started_at: v.optional(v.string()),
  interrupted: v.optional(v.object({ reason: v.picklist(['timeout', 'cancel']), at_s: start })),
  engine_arch: v.optional(v.string()),
  unexplained_containers: optional(integer, 'How many the engine made meanwhile that no recorded call explains'),
  commit: v.optional(v.string()),
  attempt: v.optional(integer),
  job: optional(v.string(), 'The id of the workflow job'),
  job_variant: optional(v.string(), 'Equal for the same step and matrix values of that job'),
  baseline: v.optional(comparisonSchema),
});

export const problemSchema = v.object({
  code: v.string(),
  level: v.picklist(['warning', 'note']),
  message: described(v.string(), 'Text in which `backticks` mark code'),
});

export type Phase = v.InferOutput<typeof phase>;
export type Call = v.InferOutput<typeof callSchema>;
export type Sleep = v.InferOutput<typeof sleepSchema>;
export type Activity = Call | Sleep;
export type Span = v.InferOutput<typeof spanSchema>;
export type Entry = v.InferOutput<typeof entryHeadSchema> & { calls: Call[]; sleeps: Sleep[] };
export type Outcome = NonNullable<Entry['outcome']>;
export type Container = v.InferOutput<typeof containerSchema>;
export type Run = v.InferOutput<typeof runSchema>;
export type Problem = v.InferOutput<typeof problemSchema>;

export interface Profile {
  runs: Run[];
  tests: Entry[];
  shared: Entry[];
  containers: Container[];
  problems: Problem[];
}

export const OUTSIDE_ANY_TEST = 'outside any test';

export function emptyProfile(): Profile {
  return { runs: [], tests: [], shared: [], containers: [], problems: [] };
}

/** Where and for what a suite ran. */
export type RunLabel = Pick<Run, 'arch' | 'commit' | 'attempt' | 'job' | 'job_variant'>;

/** Stands for a run that we did not record, whose files were only merged. */
export function unrecordedRun(label: RunLabel): Run {
  return { id: '', ...label, command: null, exit_code: null, signal: null, elapsed_s: null, recorders: [] };
}

export function listEntries(profile: Profile): Entry[] {
  return [...profile.tests, ...profile.shared];
}

export function findTestFile(entry: Entry): string | undefined {
  return entry.file ?? /^(.+?)::/.exec(entry.name)?.[1];
}

/** Whether a recorder for this kind was at work, even if it left a gap. */
export function wasWatched(entry: Entry, kind: 'calls' | 'sleeps'): boolean {
  return entry[`${kind}_measured`] || entry[`${kind}_gap`] !== undefined;
}
