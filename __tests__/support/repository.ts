import path from 'node:path';

/** The absolute path of a file of this repository. */
export function repositoryPath(...parts: string[]): string {
  return path.resolve(import.meta.dirname, '../..', ...parts);
}
