import { createHash } from 'node:crypto';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

const DAY_MS = 24 * 60 * 60 * 1000;

export class Artifact {
  createdAt = new Date();
  expiresAt: Date | undefined;
  contentType = 'application/zip';
  content: Uint8Array = new Uint8Array();
  finalized = false;
  /** Tells the artifacts of two attempts apart where they have one name. */
  jobId = 'job';

  constructor(
    readonly id: number,
    readonly name: string,
    readonly runId: string,
  ) {}

  get digest(): string {
    return `sha256:${createHash('sha256').update(this.content).digest('hex')}`;
  }

  get retentionDays(): number | undefined {
    return this.expiresAt && Math.round((this.expiresAt.getTime() - this.createdAt.getTime()) / DAY_MS);
  }

  /** Name to text. An upload with `skipArchive` is its one file. */
  get files(): Record<string, string> {
    const files = this.contentType === 'application/zip' ? unzipSync(this.content) : { [this.name]: this.content };
    return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
  }
}

/** The artifacts of all runs of one repository, unfinished uploads included. */
export class ArtifactStore {
  private readonly artifacts = new Map<number, Artifact>();
  private nextId = 501;

  create(name: string, runId: string): Artifact {
    const artifact = new Artifact(this.nextId++, name, runId);
    this.artifacts.set(artifact.id, artifact);
    return artifact;
  }

  add(name: string, runId: string, files: Record<string, string>): Artifact {
    const artifact = this.create(name, runId);
    artifact.content = zipSync(Object.fromEntries(Object.entries(files).map(([file, text]) => [file, strToU8(text)])));
    artifact.finalized = true;
    artifact.jobId = `job-${artifact.id}`;
    return artifact;
  }

  delete(artifact: Artifact): void {
    this.artifacts.delete(artifact.id);
  }

  byId(id: number): Artifact | undefined {
    return this.artifacts.get(id);
  }

  byName(name: string, runId: string, jobId?: string): Artifact | undefined {
    return [...this.artifacts.values()].find(
      (artifact) => artifact.name === name && artifact.runId === runId && artifact.jobId === (jobId ?? artifact.jobId),
    );
  }

  finalized(): Artifact[] {
    return [...this.artifacts.values()].filter((artifact) => artifact.finalized);
  }
}
