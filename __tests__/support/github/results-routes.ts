import * as v from 'valibot';
import type { Artifact, ArtifactStore } from './artifact-store.js';
import { blobUrl } from './blob-routes.js';
import { json, NEVER, type Reply, type Request, type Route } from './server.js';

export type UploadBehaviour = 'accept' | 'over-quota' | 'hang';

const Message = v.object({
  workflow_run_backend_id: v.string(),
  workflow_job_run_backend_id: v.string(),
  name: v.optional(v.string(), ''),
  expires_at: v.optional(v.string()),
  mime_type: v.optional(v.string()),
  hash: v.optional(v.string()),
  name_filter: v.optional(v.string()),
  id_filter: v.optional(v.string()),
});
type Message = v.InferOutput<typeof Message>;

/** ACTIONS_RUNTIME_TOKEN: an unsigned JWT, from which the client reads its run and job. */
export function runtimeToken(runId: string): string {
  const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');
  return `${encode({ alg: 'none' })}.${encode({ scp: `Actions.Results:${runId}:job` })}.unsigned`;
}

/** The Twirp service that @actions/artifact talks to about the current run. */
export function resultsRoutes(store: ArtifactStore, uploads: () => UploadBehaviour): Route[] {
  function create(message: Message, request: Request): Reply | Promise<Reply> {
    if (uploads() === 'hang') return NEVER;
    if (uploads() === 'over-quota') return refusal(403, 'permission_denied', 'insufficient usage to create artifact');
    if (store.byName(message.name, message.workflow_run_backend_id)) {
      return refusal(409, 'already_exists', 'an artifact with this name already exists on the workflow run');
    }
    const artifact = store.create(message.name, message.workflow_run_backend_id);
    if (message.expires_at) artifact.expiresAt = new Date(message.expires_at);
    if (message.mime_type) artifact.contentType = message.mime_type;
    return json(200, { ok: true, signed_upload_url: blobUrl(request, artifact) });
  }

  function list(message: Message): Reply {
    const artifacts = store
      .finalized()
      .filter(({ runId }) => runId === message.workflow_run_backend_id)
      .filter(({ name }) => name === (message.name_filter ?? name))
      .filter(({ id }) => id === Number(message.id_filter ?? id));
    return json(200, { artifacts: artifacts.map(listEntry) });
  }

  function named(handle: (artifact: Artifact, message: Message, request: Request) => Reply) {
    return (message: Message, request: Request) => {
      const artifact = store.byName(message.name, message.workflow_run_backend_id, message.workflow_job_run_backend_id);
      return artifact ? handle(artifact, message, request) : refusal(404, 'not_found', 'artifact not found');
    };
  }

  function remove(artifact: Artifact): Reply {
    store.delete(artifact);
    return json(200, { ok: true, artifact_id: String(artifact.id) });
  }

  return [
    rpc('CreateArtifact', create),
    rpc('FinalizeArtifact', named(finalize)),
    rpc('ListArtifacts', list),
    rpc('GetSignedArtifactURL', named(sign)),
    rpc('DeleteArtifact', named(remove)),
  ];
}

function finalize(artifact: Artifact, message: Message): Reply {
  if (message.hash !== artifact.digest) return refusal(400, 'invalid_argument', 'the content has another digest');
  artifact.finalized = true;
  return json(200, { ok: true, artifact_id: String(artifact.id) });
}

function sign(artifact: Artifact, _message: Message, request: Request): Reply {
  return json(200, { signed_url: blobUrl(request, artifact) });
}

function listEntry(artifact: Artifact): object {
  return {
    workflow_run_backend_id: artifact.runId,
    workflow_job_run_backend_id: artifact.jobId,
    database_id: String(artifact.id),
    name: artifact.name,
    size: String(artifact.content.length),
    created_at: artifact.createdAt.toISOString(),
    digest: artifact.digest,
  };
}

function rpc(name: string, handle: (message: Message, request: Request) => Reply | Promise<Reply>): Route {
  return {
    method: 'POST',
    path: new RegExp(`^/twirp/github.actions.results.api.v1.ArtifactService/${name}$`),
    handle: (request) => handle(v.parse(Message, JSON.parse(request.body.toString())), request),
  };
}

function refusal(status: number, code: string, msg: string): Reply {
  return json(status, { code, msg });
}
