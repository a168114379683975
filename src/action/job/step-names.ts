// Asks GitHub for the names of this job's steps, which needs `actions: read`.
import * as v from 'valibot';
import type { StepName } from '../../app/job-report.js';
import { only } from '../../model/collections.js';
import { Api } from '../github/api.js';

const TIMEOUT_MS = 3000;
/** A matrix has at most 256 jobs. */
const MAX_PAGES = 5;

const time = v.nullish(v.pipe(v.string(), v.transform(Date.parse)));
const jobSchema = v.object({
  status: v.string(),
  runner_name: v.nullish(v.string()),
  steps: v.array(
    v.object({ name: v.string(), conclusion: v.nullish(v.string()), started_at: time, completed_at: time }),
  ),
});

async function findOwnJob(token: string): Promise<v.InferOutput<typeof jobSchema> | undefined> {
  const { GITHUB_RUN_ID: run_id = '', RUNNER_NAME } = process.env;
  const api = await Api.connect(token, AbortSignal.timeout(TIMEOUT_MS));
  const route = 'GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs';
  const running = [];
  for await (const jobs of api.pages(jobSchema, route, { run_id }, { key: 'jobs', maxPages: MAX_PAGES }))
    running.push(...jobs.filter(({ status }) => status === 'in_progress'));
  // A runner has one job at a time.
  return only(running.filter(({ runner_name }) => runner_name === RUNNER_NAME));
}

/** Without the permission there are none, and the steps go by their ids. */
export async function fetchStepNames(token: string): Promise<StepName[]> {
  const job = token ? await findOwnJob(token).catch(() => undefined) : undefined;
  return (job?.steps ?? []).flatMap(({ name, conclusion, started_at, completed_at }) =>
    started_at && conclusion !== 'skipped'
      ? { k: 'step-name', name, start_ms: started_at, end_ms: completed_at ?? undefined }
      : [],
  );
}
