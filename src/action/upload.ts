// Uploads files as an artifact. It never deletes one: the name may be another job's.
import { randomInt } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ArtifactClient } from '@actions/artifact';
import { errorMessage } from '../model/text.js';
import { temporaryDirectory } from './github-host.js';

const NAMES_TRIED = 5;
/** Uploads under way are not listed, so jobs that end together would all keep choosing the same next number. */
const NAMES_TRIED_IN_ORDER = 2;

export interface Uploaded {
  id: number;
  name: string;
}

/** Loaded when needed: it is most of the bundle, and takes a quarter of a second. */
export async function artifactClient(): Promise<ArtifactClient> {
  return (await import('@actions/artifact')).default;
}

function isConflict(error: unknown): boolean {
  return /\(409\)|already exists/.test(errorMessage(error));
}

/** Each failed call costs one of the step's ten annotations, so names that are known to be taken are not tried. */
async function takenNames(client: ArtifactClient): Promise<string[]> {
  const listed = await client.listArtifacts().catch(() => undefined);
  return listed?.artifacts.map(({ name }) => name) ?? [];
}

async function underFreeName(
  wanted: string,
  extension: string,
  send: (client: ArtifactClient, name: string) => Promise<{ id?: number }>,
): Promise<Uploaded> {
  const client = await artifactClient();
  const taken = new Set<string>();
  for (let tries = 1; ; tries++) {
    let name = wanted + extension;
    const firstSuffix = tries <= NAMES_TRIED_IN_ORDER ? 2 : randomInt(1000, 10_000);
    for (let suffix = firstSuffix; taken.has(name); suffix++) name = `${wanted}-${suffix}${extension}`;
    try {
      const { id } = await send(client, name);
      if (id === undefined) throw new Error('the service gave the artifact no id');
      return { id, name };
    } catch (error) {
      if (!isConflict(error) || tries === NAMES_TRIED) throw error;
      for (const other of [name, ...(await takenNames(client))]) taken.add(other);
    }
  }
}

export function uploadFiles(wanted: string, files: string[], retentionDays: number): Promise<Uploaded> {
  return underFreeName(wanted, '', (client, name) =>
    client.uploadArtifact(name, files, dirname(files[0] ?? ''), { retentionDays }),
  );
}

/** A browser opens an unzipped page at once. Such an artifact is named after its file, hence the copy. */
export async function uploadPage(
  wanted: string,
  page: string,
  retentionDays: number,
  form: 'zipped' | 'unzipped',
): Promise<Uploaded> {
  const folder = mkdtempSync(join(temporaryDirectory(), 'docker-test-page-'));
  try {
    return await underFreeName(wanted, '.html', (client, name) => {
      copyFileSync(page, join(folder, name));
      return client.uploadArtifact(name, [join(folder, name)], folder, {
        retentionDays,
        skipArchive: form === 'unzipped',
      });
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
