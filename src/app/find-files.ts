// Patterns to files. A folder that cannot be read, such as a database's volume, is passed over.
import { realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';

export const PROFILE_FILE = 'docker-test-profile.json';
const TRACE_SUFFIX = '.trace.json';
const NEVER_SEARCHED = ['**/node_modules/**', '**/.git/**'];

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function glob(pattern: string, cwd: string, ignore: readonly string[]): string[] {
  return globSync(pattern, {
    cwd,
    ignore: [...ignore, ...NEVER_SEARCHED],
    absolute: true,
    dot: true,
    expandDirectories: false,
    // A link may lead anywhere, so a search of all depths stays off them.
    followSymbolicLinks: !pattern.includes('**'),
  }).map((path) => resolve(path));
}

export interface Search {
  patterns: readonly string[];
  directory: string;
  outputDirectory?: string;
}

/**
 * A file that is named outright is always returned, even if it is missing, so that the reader can say so. A search
 * leaves out our own earlier output: it would bring back what was in files that are gone.
 */
export function findFiles({ patterns, directory, outputDirectory }: Search): string[] {
  const ignore = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const isOutput = (path: string): boolean => dirname(path) === outputDirectory && basename(path) === PROFILE_FILE;

  const found = patterns.flatMap((pattern) => {
    if (pattern.startsWith('!')) return [];
    const path = resolve(directory, pattern);
    const stat = statOf(path);
    if (stat?.isDirectory()) {
      const profiles = glob('**/docker-test-profile{,-*}.json', path, ignore);
      // A folder that holds nothing but that output is a request to read it.
      return profiles.every(isOutput) ? profiles : profiles.filter((file) => !isOutput(file));
    }
    if (stat || !isDynamicPattern(pattern)) return [path];
    const portable = process.platform === 'win32' ? pattern.replaceAll('\\', '/') : pattern;
    return glob(portable, directory, ignore).filter((file) => !isOutput(file) && !file.endsWith(TRACE_SUFFIX));
  });
  return [...new Map(found.sort().map((path) => [identityOf(path), path])).values()];
}

function identityOf(path: string): string {
  return statOf(path) ? realpathSync(path) : path;
}

/** Changes when the file is written, even with the same content. */
export function versionOf(path: string): string | undefined {
  const stat = statOf(path);
  return stat && `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}`;
}
