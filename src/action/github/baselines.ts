// Fetches this leg's own profile from recent successful runs of the base branch. It never throws.
import * as v from 'valibot';
import type { Baselines } from '../../app/baselines.js';
import { readProfileBytes } from '../../app/read-files.js';
import type { Profile, Run } from '../../model/profile.js';
import type { Redactor } from '../../model/redaction.js';
import { messageOf, quoted, truncate } from '../../model/text.js';
import { Api, isRateLimit, statusOf } from './api.js';
import { baseBranch } from './event.js';
import { artifactsOfRun } from './run-artifacts.js';

const WANTED = 5;
const RUNS_TRIED = 10;
const RUN_PAGES = 3;
const DOWNLOADS_PER_RUN = 4;
/** Their code is not the branch's own, whatever their head branch is called. */
const NOT_OF_THE_BRANCH = /^(?:pull_request|workflow_run)/;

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
            head_branch === this.branch && !NOT_OF_THE_BRANCH.test(event) && String(id) !== GITHUB_RUN_ID,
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
    for (const artifact of named.filter(({ expired }) => !expired).slice(0, DOWNLOADS_PER_RUN)) {
      try {
        const profile = readProfileBytes(await artifact.fetch(), artifact.name, redactor);
        if (this.isOurs(profile)) return profile;
        this.obstacle ??= `${quoted(artifactName)} is another job's there; set \`artifact-name\` to tell them apart`;
      } catch (error) {
        if (this.wanted.signal.aborted || isRateLimit(error)) throw error;
        this.obstacle = `its artifact could not be used: ${truncate(messageOf(error), 200)}`;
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
  const missing = (cause: string): Baselines => ({
    missing: `No baseline${branch ? ` from ${quoted(branch)}` : ''}: ${wanted.redactor.text(cause)}.`,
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
  return search && search.profiles.length > 0 ? { against: branch, profiles: search.profiles } : missing(cause);
}
