import * as v from 'valibot';

const Entry = v.object({
  msg: v.string(),
  job: v.optional(v.string()),
  stepID: v.optional(v.array(v.string())),
  stage: v.optional(v.string()),
  stepResult: v.optional(v.string()),
  jobResult: v.optional(v.string()),
  command: v.optional(v.string()),
  name: v.optional(v.string()),
  arg: v.optional(v.string()),
  content: v.optional(v.string()),
});

export interface ActJob {
  /** `success` or `failure`. */
  result?: string;
  /** The same, by step id. */
  steps: Record<string, string>;
  /** Of all the job's steps. */
  outputs: Record<string, string>;
  summary: string;
  log: string;
}

/** Sorts the lines of `act --json` into jobs, by their `name:`. */
export function parseActLog(text: string): Map<string, ActJob> {
  const jobs = new Map<string, ActJob>();
  for (const line of text.split('\n').filter((line) => line.startsWith('{'))) {
    const entry = v.parse(Entry, JSON.parse(line));
    if (entry.job === undefined) continue;
    // act writes `workflow/name`, and numbers the legs of a matrix.
    const name = entry.job.trim().replace(/^.*?\/|-\d+$/g, '');
    const job = jobs.get(name) ?? { steps: {}, outputs: {}, summary: '', log: '' };
    jobs.set(name, job);

    job.log += `${entry.msg.trimEnd()}\n`;
    job.result ??= entry.jobResult;
    if (entry.stepResult && entry.stage === 'Main') job.steps[entry.stepID?.[0] ?? ''] = entry.stepResult;
    if (entry.command === 'set-output' && entry.name) job.outputs[entry.name] = entry.arg ?? '';
    if (entry.command === 'summary') job.summary += entry.content ?? '';
  }
  return jobs;
}
