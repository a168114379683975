// The published form of each kind of activity.
import * as v from 'valibot';
import type { Activity, KindName } from '../model/kinds.js';
import { described, type FieldsOf, integer, optional, phase, seconds, start } from './fields.js';

const COMMON_FIELDS = {
  duration_s: seconds,
  start_s: v.optional(start),
  phase: v.optional(phase),
  fixture: optional(v.string(), 'The fixture or hook that was running'),
  caller: optional(v.string(), 'path:line, from the root of the repository'),
  origin: optional(v.string(), 'The line of the test or fixture that led to `caller`, if that is in a helper'),
  unfinished: optional(v.boolean(), 'Still going when the suite died; the duration is the time so far'),
  seen_by: optional(v.array(v.string()), 'The recorders that saw it, each of which would have seen it alone'),
  id: optional(integer, 'Unique within its entry. Only an activity that is a `parent` has one'),
  parent: optional(integer, 'The `id` of the activity that this one is a part of'),
} satisfies FieldsOf<Activity>;

const job_step = optional(v.string(), 'The `id` of the step that made it, in a job that the job action recorded');

interface PublishedKind<K extends KindName> {
  /** The key of its list in a published entry. */
  list: string;
  /** The `type` of each record in that list. */
  type: string;
  /** Its published fields, in their order. */
  fields: FieldsOf<Activity<K>>;
}

export const PUBLISHED_KINDS = {
  call: {
    list: 'calls',
    type: 'docker',
    fields: {
      argv: described(v.string(), 'The masked command, or the method and path of an Engine API request'),
      operation: v.string(),
      returncode: described(v.nullable(integer), 'Negative for death by signal, null when unknown'),
      ...COMMON_FIELDS,
      status: optional(integer, 'The HTTP status of an Engine API request'),
      stream: optional(v.boolean(), 'Nobody waited for it, so it is not part of docker time'),
      follows: optional(v.boolean(), 'It goes on until something else ends it, as `logs --follow` does'),
      image: optional(v.string(), 'The image that is started, built or pulled'),
      targets: optional(v.array(v.string()), 'Names or ids of the containers that the call is about'),
      options_id: optional(
        integer,
        'Equal, within one run, for calls that made equal containers or images, or asked one thing',
      ),
      grace_s: optional(seconds, 'The grace period that a stop asks for'),
      detached: optional(v.boolean(), 'The container goes on after the call'),
      line_inferred: optional(
        v.boolean(),
        '`caller` was found in the source, as the only place that could have made it',
      ),
      inferred: optional(v.boolean(), 'Its owner was inferred from the times in a result file'),
      job_step,
    },
  },
  sleep: {
    list: 'sleeps',
    type: 'sleep',
    fields: {
      ...COMMON_FIELDS,
      polling: optional(v.boolean(), 'It is in a loop that waits, or a package that retries made it'),
      requested_s: optional(seconds, 'The length that was asked for'),
      package: optional(v.string(), 'The installed package that made it, when `caller` called that'),
      about_time: optional(v.boolean(), 'The lines around it read the clock or speak of an expiry'),
      loop: optional(v.picklist(['waiting', 'counting']), 'Its loop ends on a condition, or after a set of rounds'),
      tries: optional(integer, 'Its loop gives up after so many tries, and sleeps after each that fails'),
      job_step,
    },
  },
  pull: { list: 'pulls', type: 'pull', fields: { image: v.string(), ...COMMON_FIELDS } },
  build: {
    list: 'builds',
    type: 'build',
    fields: {
      image: v.optional(v.string()),
      service: optional(v.string(), 'The compose service that it is for'),
      context_bytes: optional(integer, 'How much of the context was sent to the builder'),
      base_images: optional(v.array(v.string()), 'What its stages start from. Absent unless every `RUN` was seen'),
      ...COMMON_FIELDS,
    },
  },
  'build-step': {
    list: 'build_steps',
    type: 'build-step',
    fields: { name: v.string(), cached: v.boolean(), ...COMMON_FIELDS },
  },
  requests: {
    list: 'requests',
    type: 'requests',
    fields: {
      service: optional(v.string(), 'The service or image that answered. Absent if it was no container'),
      container: optional(v.string(), "That container's id"),
      count: optional(integer, "Absent where only the container's packets and CPU showed the wait"),
      failure: optional(integer, 'The status of 400 or more that all of them got, or 0 if none got an answer'),
      ...COMMON_FIELDS,
    },
  },
  idle: { list: 'idle', type: 'idle', fields: COMMON_FIELDS },
} satisfies { [K in KindName]: PublishedKind<K> };
