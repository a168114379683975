// The lines of the process that runs a suite, and of the job action.
import * as v from 'valibot';
import { RECORDERS } from '../../model/profile.js';
import { health, line, maybe, number, text, timed } from './fields.js';

export const definedStep = v.object({
  /** Its `id`, or the one that GitHub makes up for it. */
  id: text,
  name: maybe(text),
  uses: maybe(text),
  /** Its script, and the line on which that starts. */
  run: maybe(v.object({ text, line: number })),
  /** How it runs beside other steps, if it does. `until-cancelled` is a background step that a `cancel:` names. */
  flow: maybe(v.picklist(['parallel', 'background', 'until-cancelled'])),
});

export const RUN_LINES = [
  // From the process that runs the suite.
  line('suite', {
    ...timed,
    started_at: text,
    command: v.union([text, v.array(text)]),
    recorders: v.array(v.picklist(RECORDERS)),
    /** No other job uses the engine, so all its new containers are this run's. */
    own_engine: maybe(v.boolean()),
    machine: maybe(v.object({ cpu_model: maybe(text), cores: number, memory_bytes: number })),
    /** The suite is the rest of a job. Its `t` is that of the first service, which may be before recording began. */
    job: maybe(v.object({ own_step: text, recording_from: number })),
  }),
  line('interrupt', { t: number, reason: v.picklist(['timeout', 'cancel']) }),
  line('finish', { t: number, exit_code: v.nullable(number), signal: v.nullable(text) }),
  line('problem', {
    problem: v.object({ code: v.string(), level: v.picklist(['warning', 'note']), message: v.string() }),
  }),
  // A variable of ours. `withheld` says why only shims added it, and finishes the sentence "... because".
  line('variable', { name: text, withheld: maybe(text) }),

  // From the job action. A step is sighted by the sampler at `t`, or by its own shell at `epoch` seconds since 1970.
  line('step', {
    name: text,
    t: maybe(number),
    epoch: maybe(text),
    /** The process that the runner started for it, and that process's script. */
    pid: maybe(number),
    script: maybe(text),
  }),
  // A step's process was alive at `since` and gone at `t`. If it was `cut_off`, the command that it waited for lived on.
  line('step-end', { pid: number, since: number, t: number, cut_off: maybe(v.boolean()) }),
  // The job as a workflow file defines it: its steps, and the line of each service.
  line('workflow', {
    path: text,
    steps: v.array(definedStep),
    services: v.record(text, number),
  }),
  line('service', {
    ...{ id: text, name: text, image: text, service: text },
    ...{ created_ms: number, started_ms: number, healthy_ms: maybe(number) },
    ...health,
  }),
] as const;
