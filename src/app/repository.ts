import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** What published paths are relative to: the repository's root, or the folder itself where there is none. */
export function repositoryRoot(directory: string): string {
  const start = realpathSync(directory);
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (folder === dirname(folder)) return start;
  }
}
