// The artifacts of any run, through the REST API. The artifact client cannot be given a deadline or a size limit.
import { createHash } from 'node:crypto';
import { unzipSync } from 'fflate';
import * as v from 'valibot';
import { PROFILE_FILE } from '../../app/find-files.js';
import { LIMITS } from '../../model/limits.js';
import { type Api, tooLarge } from './api.js';

const MAX_PAGES = 5;

const artifactSchema = v.object({
  id: v.number(),
  name: v.string(),
  size_in_bytes: v.optional(v.number(), 0),
  expired: v.optional(v.boolean(), false),
  created_at: v.nullish(v.string(), ''),
  digest: v.nullish(v.string()),
});

export interface ProfileArtifact {
  name: string;
  /** Ids do not follow time across the attempts of a run. */
  createdAt: number;
  expired: boolean;
  /** The bytes of the profile inside it. They are untrusted. */
  fetch: () => Promise<Uint8Array>;
}

export function noProfileInside(): Error {
  return new Error(`it holds no ${PROFILE_FILE}`);
}

/** In memory, and only the one file, so no name in the archive is ever a path. */
function profileIn(zip: Buffer): Uint8Array {
  let files;
  try {
    let found = 0;
    files = unzipSync(zip, {
      filter: ({ name, originalSize }) => name === PROFILE_FILE && originalSize <= LIMITS.fileBytes && ++found === 1,
    });
  } catch {
    throw new Error('its archive is corrupt');
  }
  const profile = files[PROFILE_FILE];
  if (!profile) throw noProfileInside();
  return profile;
}

async function fetchProfile(
  api: Api,
  { id, size_in_bytes, digest }: v.InferOutput<typeof artifactSchema>,
): Promise<Uint8Array> {
  if (size_in_bytes > LIMITS.downloadBytes) throw tooLarge();
  const zip = await api.download('GET /repos/{owner}/{repo}/actions/artifacts/{id}/zip', { id });
  if (digest?.startsWith('sha256:') && digest !== `sha256:${createHash('sha256').update(zip).digest('hex')}`) {
    throw new Error('its download is corrupt');
  }
  return profileIn(zip);
}

export async function artifactsOfRun(api: Api, run: number): Promise<ProfileArtifact[]> {
  const route = 'GET /repos/{owner}/{repo}/actions/runs/{run}/artifacts';
  const found: ProfileArtifact[] = [];
  for await (const page of api.pages(artifactSchema, route, { run }, { key: 'artifacts', maxPages: MAX_PAGES })) {
    for (const artifact of page) {
      const { name, expired, created_at } = artifact;
      found.push({ name, expired, createdAt: Date.parse(created_at) || 0, fetch: () => fetchProfile(api, artifact) });
    }
  }
  return found;
}
