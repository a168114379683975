// Fetches this leg's own profile from recent successful runs of the base branch. It never throws.
import * as v from 'valibot';
import { type Baselines, canBeBaseline } from '../../app/baselines.js';
import { readProfileBytes } from '../../app/read-files.js';
import type { Profile, Run } from '../../model/profile.js';
import type { Redactor } from '../../model/redaction.js';
import { messageOf, quoted } from '../../model/text.js';
import { Api, isRateLimit, statusOf } from './api.js';
import { baseBranch } from './event.js';
import { artifactsOfRun, profileBytesOf } from './run-artifacts.js';

const WANTED = 5;
const RUNS_TRIED = 10;
const RUN_PAGES = 3;
const DOWNLOADS_PER_RUN = 4;
/** Five are parsed while the suite runs and kept until it ends, so the limit is below that of a local file. */
const PROFILE_BYTES = 64 * 1024 * 1024;
/** Other events, such as a comment, run in the branch's name and often test a pull request's code. */
const EVENTS_OF_THE_BRANCH = new Set(['push', 'schedule', 'workflow_dispatch']);

const runSchema = v.object({
  id: v.number(),
  event: v.optional(v.string(), ''),
  conclusion: v.literal('success'),
  head_branch: v.string(),
  head_repository: v.object({ full_name: v.string() }),
});

export interface Wanted {
  token: string;
  artifactName: string;
  leg: Pick<Run, 'arch' | 'job' | 'job_variant'>;
  redactor: Redactor;
  signal: AbortSignal;
}

/** GitHub Enterprise Server and Gitea do not have the artifact service that we upload to. */
function hasArtifactService(): boolean {
  return /^https?:\/\/(?:github\.com|[^/]+\.ghe\.com|[^/]+\.localhost)(?:[:/]|$)/i.test(
    process.env.GITHUB_SERVER_URL ?? 'https://github.com',
  );
}

function notOurs(artifactName: string): string {
  return (
    `${quoted(artifactName)} there is from another job, step or matrix leg; ` +
    'set `artifact-name` if it is shared, or `job-context` if the matrix values change from run to run'
  );
}

class Search {
  readonly profiles: Profile[] = [];
  /** The most telling reason so far why a run gave no baseline. */
  obstacle: string | undefined;

  constructor(
    private readonly api: Api,
    private readonly branch: string,
    private readonly wanted: Wanted,
  ) {}

  async run(): Promise<void> {
    let tried = 0;
    for await (const runs of this.runsOfBranch()) {
      while (runs.length > 0) {
        const batch = runs.splice(0, Math.min(WANTED - this.profiles.length, RUNS_TRIED - tried));
        tried += batch.length;
        const results = await Promise.allSettled(batch.map((id) => this.profileOf(id)));
        for (const result of results)
          if (result.status === 'fulfilled' && result.value) this.profiles.push(result.value);
        // When the API refuses, asking on would only make it worse.
        for (const result of results) if (result.status === 'rejected') throw result.reason;
        if (this.profiles.length === WANTED || tried === RUNS_TRIED) return;
      }
    }
  }

  private async *runsOfBranch(): AsyncGenerator<number[]> {
    const { GITHUB_RUN_ID = '', GITHUB_REPOSITORY = '', GITHUB_WORKFLOW_REF = '' } = process.env;
    const workflow =
      /\/\.github\/workflows\/([^@]+)@/.exec(GITHUB_WORKFLOW_REF)?.[1] ??
      (
        await this.api.request(v.object({ workflow_id: v.number() }), 'GET /repos/{owner}/{repo}/actions/runs/{run}', {
          run: GITHUB_RUN_ID,
        })
      ).workflow_id;
    const route = 'GET /repos/{owner}/{repo}/actions/workflows/{workflow}/runs';
    const query = { workflow, branch: this.branch, status: 'success' };
    for await (const page of this.api.pages(runSchema, route, query, { key: 'workflow_runs', maxPages: RUN_PAGES })) {
      yield page
        .filter(({ head_repository }) => head_repository.full_name.toLowerCase() === GITHUB_REPOSITORY.toLowerCase())
        .filter(
          ({ id, event, head_branch }) =>
            head_branch === this.branch && EVENTS_OF_THE_BRANCH.has(event) && String(id) !== GITHUB_RUN_ID,
        )
        .map(({ id }) => id);
    }
  }

  private async profileOf(run: number): Promise<Profile | undefined> {
    const { artifactName, redactor } = this.wanted;
    // Ours may have got a number, if another job took the name first.
    const named = (await artifactsOfRun(this.api, run))
      .filter(({ name }) => name.startsWith(artifactName) && /^(?:-\d+)?$/.test(name.slice(artifactName.length)))
      .sort((a, b) => b.createdAt - a.createdAt);
    if (named.some(({ expired }) => expired))
      this.obstacle ??= 'its artifacts have expired; raise `retention-days`, or run the workflow there';
    const broken = new Set<string>();
    for (const artifact of named.filter(({ expired }) => !expired).slice(0, DOWNLOADS_PER_RUN)) {
      // An older attempt was run again for a reason.
      if (broken.has(artifact.name)) continue;
      try {
        const bytes = await profileBytesOf(artifact, PROFILE_BYTES);
        this.wanted.signal.throwIfAborted();
        const profile = readProfileBytes(bytes, artifact.name, redactor);
        if (!this.isOurs(profile)) this.obstacle ??= notOurs(artifactName);
        else if (canBeBaseline(profile)) return profile;
        else throw new Error('its profile is empty, or of a run that was cut short');
      } catch (error) {
        if (this.wanted.signal.aborted || isRateLimit(error)) throw error;
        broken.add(artifact.name);
        this.obstacle = `its artifact could not be used, as ${messageOf(error)}; run the workflow there again`;
      }
    }
    return undefined;
  }

  private isOurs({ runs: [run] }: Profile): boolean {
    const { leg } = this.wanted;
    const agrees = (key: keyof Wanted['leg']): boolean =>
      run?.[key] === undefined || leg[key] === undefined || run[key] === leg[key];
    return agrees('arch') && agrees('job') && agrees('job_variant');
  }
}

function refusal(error: unknown, signal: AbortSignal): string {
  const status = statusOf(error);
  if (signal.aborted) return 'GitHub did not answer in time; the next run will try again';
  if (isRateLimit(error)) return "the API's rate limit is used up; the next run will try again";
  if (status === 401 || status === 403)
    return 'the token may not read other runs; give the job `permissions: actions: read`';
  if (status === 404)
    return 'this workflow was not found there; it has to run on that branch once, and the job needs `actions: read`';
  return `the API failed (${status ?? 'unexpected answer'}); the next run will try again`;
}

export async function fetchBaselines(wanted: Wanted): Promise<Baselines> {
  const branch = baseBranch();
  const against = wanted.redactor.name(branch ?? '');
  const missing = (cause: string): Baselines => ({
    missing: `No baseline${branch ? ` from ${quoted(against)}` : ''}: ${wanted.redactor.text(cause)}.`,
  });
  if (!hasArtifactService())
    return missing('this server has no artifacts that we can read; set `baseline` to a path or to `none`');
  if (!wanted.token) return missing('`github-token` is empty');
  if (!branch) return missing('this event has no base branch; set `baseline` to a path or to `none`');

  let search: Search | undefined;
  let cause: string;
  try {
    search = new Search(await Api.connect(wanted.token, wanted.signal), branch, wanted);
    await search.run();
    cause =
      search.obstacle ??
      `no successful run there has ${quoted(wanted.artifactName)} yet; run this workflow on pushes to that branch`;
  } catch (error) {
    cause = refusal(error, wanted.signal);
  }
  return search && search.profiles.length > 0 ? { against, profiles: search.profiles } : missing(cause);
}
