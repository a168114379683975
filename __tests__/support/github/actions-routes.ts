import type { Artifact, ArtifactStore } from './artifact-store.js';
import { blobPath } from './blob-routes.js';
import { type Access, NOT_FOUND, page, repositoryRoute } from './rest.js';
import { json, type Route } from './server.js';

export const WORKFLOW = { id: 77, path: '.github/workflows/tests.yml' };

export interface WorkflowRun {
  id: number;
  workflow_id: number;
  path: string;
  event: string;
  /** Null until the run has completed. */
  conclusion: string | null;
  head_branch: string;
  /** Null once a fork is deleted. */
  head_repository: { full_name: string } | null;
}

interface Actions extends Access {
  readonly runId: string;
  readonly runs: WorkflowRun[];
  readonly store: ArtifactStore;
  readonly storageUrl: string;
}

function hasExpired({ expiresAt }: Artifact): boolean {
  return expiresAt !== undefined && expiresAt < new Date();
}

function described(artifact: Artifact): object {
  const { id, name, content, createdAt, digest } = artifact;
  return { id, name, size_in_bytes: content.length, expired: hasExpired(artifact), created_at: createdAt, digest };
}

/** Workflow runs and their artifacts. */
export function actionsRoutes(github: Actions): Route[] {
  const route = (spec: string, handle: Route['handle']) => repositoryRoute(github, 'actions: read', spec, handle);
  return [
    route('GET /actions/runs/*', (_request, id) =>
      id === github.runId ? json(200, { id: Number(id), workflow_id: WORKFLOW.id }) : NOT_FOUND,
    ),
    // As on GitHub, `branch` also finds the runs of a fork's branch of that name.
    route('GET /actions/workflows/*/runs', (request, workflow) => {
      const fits = (name: string, value: string) => (request.url.searchParams.get(name) ?? value) === value;
      // `status` takes a status or a conclusion.
      const hasStatus = (conclusion: string | null) =>
        conclusion === null ? fits('status', 'in_progress') : fits('status', 'completed') || fits('status', conclusion);
      const runs = github.runs
        .filter(({ workflow_id, path }) => String(workflow_id) === workflow || path.endsWith(`/${workflow}`))
        .filter(({ head_branch, conclusion }) => fits('branch', head_branch) && hasStatus(conclusion));
      return page(request, runs.toReversed(), 'workflow_runs');
    }),
    route('GET /actions/runs/*/artifacts', (request, id) => {
      const artifacts = github.store.finalized().filter(({ runId }) => runId === id);
      return page(request, artifacts.toReversed().map(described), 'artifacts');
    }),
    route('GET /actions/artifacts/*/zip', (_request, id) => {
      const artifact = github.store.byId(Number(id));
      if (!artifact) return NOT_FOUND;
      if (hasExpired(artifact)) return json(410, { message: 'Artifact has expired' });
      return { status: 302, headers: { location: github.storageUrl + blobPath(artifact) } };
    }),
  ];
}
