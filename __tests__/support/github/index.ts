import { type Artifact, ArtifactStore } from './artifact-store.js';
import { blobRoutes } from './blob-routes.js';
import { resultsRoutes, runtimeToken, type UploadBehaviour } from './results-routes.js';
import { dispatch, type Request, type Route, serve } from './server.js';

/** GitHub on loopback, for the real clients to talk to. What has no route gets a 404. */
export class GitHubStandIn {
  readonly repository = 'octo/shop';
  readonly token = 'ghs_standInToken0123456789';
  /** Only appears in links. The artifact client takes any host but github.com and *.localhost for GHES. */
  readonly serverUrl = 'https://github.localhost';
  readonly store = new ArtifactStore();
  readonly requests: Request[] = [];
  /** The first match answers, so `unshift` overrides a route and `push` adds one. */
  readonly routes: Route[] = [...resultsRoutes(this.store, () => this.uploads), ...blobRoutes(this.store)];

  url = '';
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

  /** The variables that point an action here. */
  environment(): Record<string, string> {
    return {
      GITHUB_SERVER_URL: this.serverUrl,
      GITHUB_API_URL: this.url,
      GITHUB_REPOSITORY: this.repository,
      GITHUB_RUN_ID: this.runId,
      ACTIONS_RESULTS_URL: `${this.url}/`,
      ACTIONS_RUNTIME_URL: `${this.url}/`,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(this.runId),
    };
  }
}

export async function startGitHub(): Promise<GitHubStandIn> {
  const github = new GitHubStandIn();
  github.url = await serve((request) => {
    github.requests.push(request);
    return dispatch(github.routes, request);
  });
  return github;
}
