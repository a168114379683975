import type { Artifact, ArtifactStore } from './artifact-store.js';
import type { Request, Route } from './server.js';

// On a numeric host the Azure client expects /account/container/blob.
export const BLOB_PATH = /^\/storage\/artifacts\/(\d+)$/;

export function blobPath(artifact: Artifact): string {
  return `/storage/artifacts/${artifact.id}?sig=stand-in-signature`;
}

export function blobUrl(request: Request, artifact: Artifact): string {
  return request.url.origin + blobPath(artifact);
}

/** The part of Azure's blob storage that artifacts pass through: put blocks, commit their list, get. */
export function blobRoutes(store: ArtifactStore): Route[] {
  const blocks = new Map<string, Buffer>();

  function assemble(id: string, blockList: string): Buffer {
    const blockIds = [...blockList.matchAll(/<Latest>(.*?)<\/Latest>/g)].map(([, blockId]) => blockId);
    return Buffer.concat(blockIds.flatMap((blockId) => blocks.get(`${id}/${blockId}`) ?? []));
  }

  return [
    {
      method: 'PUT',
      path: BLOB_PATH,
      handle({ url, body }, id) {
        const artifact = store.byId(Number(id));
        if (!artifact) return { status: 404 };
        const blockId = url.searchParams.get('blockid');
        if (blockId === null) artifact.content = assemble(id, body.toString());
        else blocks.set(`${id}/${blockId}`, body);
        return { status: 201 };
      },
    },
    {
      method: 'GET',
      path: BLOB_PATH,
      handle(_request, id) {
        const artifact = store.byId(Number(id));
        if (!artifact) return { status: 404 };
        const headers = {
          'content-type': artifact.contentType,
          'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(artifact.name)}`,
        };
        return { status: 200, headers, body: artifact.content };
      },
    },
  ];
}
