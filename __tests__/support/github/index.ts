import { actionsRoutes, WORKFLOW, type WorkflowRun } from './actions-routes.js';
import { type Artifact, ArtifactStore } from './artifact-store.js';
import { blobRoutes } from './blob-routes.js';
import { type Comment, type PullRequest, pullRoutes } from './pull-routes.js';
import type { Permission } from './rest.js';
import { resultsRoutes, runtimeToken, type UploadBehaviour } from './results-routes.js';
import { dispatch, type Reply, type Request, type Route, serve } from './server.js';

/** GitHub on loopback, for the real clients to talk to. What has no route gets a 404. */
export class GitHubStandIn {
  readonly repository = 'octo/shop';
  readonly token = 'ghs_standInToken0123456789';
  /** Only appears in links. The artifact client takes any host but github.com and *.localhost for GHES. */
  readonly serverUrl = 'https://github.localhost';
  readonly store = new ArtifactStore();
  readonly requests: Request[] = [];
  readonly permissions = new Set<Permission>(['actions: read', 'pull-requests: write']);
  /** Oldest first. */
  readonly runs: WorkflowRun[] = [];
  readonly pulls: PullRequest[] = [];
  readonly comments: Comment[] = [];
  /** The first match answers, so `unshift` overrides a route and `push` adds one. */
  readonly routes: Route[] = [
    ...resultsRoutes(this.store, () => this.uploads),
    ...blobRoutes(this.store),
    ...actionsRoutes(this),
    ...pullRoutes(this),
  ];

  url = '';
  /** Another origin, to which the REST API redirects downloads. */
  storageUrl = '';
  /** Whose token it is. */
  login = 'github-actions[bot]';
  runId = '1001';
  uploads: UploadBehaviour = 'accept';

  /** The finished uploads of all runs, oldest first. */
  get artifacts(): Artifact[] {
    return this.store.finalized();
  }

  /** A finished upload of the current run. */
  artifact(name: string): Artifact {
    const artifact = this.store.byName(name, this.runId);
    if (artifact?.finalized) return artifact;
    throw new Error(`No artifact ${name} among [${this.artifacts.map((other) => other.name).join(', ')}]`);
  }

  /** As if another job had uploaded it. */
  addArtifact(name: string, files: Record<string, string>, runId = this.runId): Artifact {
    return this.store.add(name, runId, files);
  }

  /** The newest run so far: by default a successful one of this workflow, for a push to main. Returns its id. */
  addRun(more: Partial<WorkflowRun> = {}): string {
    const run = {
      id: this.runs.length + 1,
      workflow_id: WORKFLOW.id,
      path: WORKFLOW.path,
      event: 'push',
      conclusion: 'success',
      head_branch: 'main',
      head_repository: { full_name: this.repository },
      ...more,
    };
    this.runs.push(run);
    return String(run.id);
  }

  addComment(issue: number, login: string | null, body: string): void {
    this.comments.push({ id: this.comments.length + 1, issue, body, user: login === null ? null : { login } });
  }

  /** Overrides whatever would answer there. */
  answer(method: string, path: RegExp, handle: Route['handle']): void {
    this.routes.unshift({ method, path, handle });
  }

  handle(request: Request): Promise<Reply> {
    this.requests.push(request);
    return dispatch(this.routes, request);
  }

  requestsTo(path: RegExp): Request[] {
    return this.requests.filter(({ url }) => path.test(url.pathname));
  }

  /** The variables that point an action here. */
  environment(): Record<string, string> {
    return {
      GITHUB_SERVER_URL: this.serverUrl,
      GITHUB_API_URL: this.url,
      GITHUB_REPOSITORY: this.repository,
      GITHUB_WORKFLOW_REF: `${this.repository}/${WORKFLOW.path}@refs/heads/main`,
      GITHUB_RUN_ID: this.runId,
      ACTIONS_RESULTS_URL: `${this.url}/`,
      ACTIONS_RUNTIME_URL: `${this.url}/`,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(this.runId),
    };
  }
}

export async function startGitHub(): Promise<GitHubStandIn> {
  const github = new GitHubStandIn();
  const handle = (request: Request) => github.handle(request);
  [github.url, github.storageUrl] = await Promise.all([serve(handle), serve(handle)]);
  return github;
}
