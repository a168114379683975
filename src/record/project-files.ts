// Lists the files that show which languages and SDKs a project uses. The suite waits for this, and compiling globs
// would take longer than the search.
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { ignoreErrors } from '../model/errors.js';

const FOLDER_DEPTH = 4;
const NAMES =
  /^(?:go\.mod|pom\.xml|Cargo\.toml|Gemfile|mix\.exs|package\.json|pyproject\.toml|requirements.*\.txt)$|\.(?:gradle|kts|sbt|versions\.toml|gemspec|[cf]sproj|props|py|[cm]?js|ts)$/;
const PASSED_OVER = /^(?:\..*|node_modules|vendor|venv|site-packages)$/;
/** Where Gradle keeps what the projects of one build share, and how far below. */
const BUILD_LOGIC = { gradle: 0, buildSrc: FOLDER_DEPTH, 'build-logic': FOLDER_DEPTH };

function listBelow(folder: string, depth: number): string[] {
  return (ignoreErrors(() => readdirSync(folder, { withFileTypes: true })) ?? []).flatMap((found) => {
    if (PASSED_OVER.test(found.name)) return [];
    const path = `${folder}/${found.name}`;
    if (found.isDirectory()) return depth > 0 ? listBelow(path, depth - 1) : [];
    return found.isFile() && NAMES.test(found.name) ? path : [];
  });
}

/** A project inherits dependencies from the folders above it. */
function listParents(folder: string, root: string): string[] {
  const parent = dirname(folder);
  return parent.startsWith(root) && parent !== folder ? [parent, ...listParents(parent, root)] : [];
}

/** Looks in the folders up to the repository's root, and in the working directory and some levels below it. Shallow files come first. */
export function listProjectFiles(workingDirectory: string, root: string): string[] {
  const folders = new Set([root, ...listParents(workingDirectory, root), workingDirectory]);
  const above = [...folders].flatMap((folder) => [
    ...listBelow(folder, 0),
    ...Object.entries(BUILD_LOGIC).flatMap(([name, depth]) => listBelow(`${folder}/${name}`, depth)),
  ]);
  const nearby = listBelow(workingDirectory, FOLDER_DEPTH).sort((a, b) => a.length - b.length);
  return [...new Set([...above, ...nearby])];
}
