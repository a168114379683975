// Lists the files that show which languages and SDKs a project uses.
import { dirname } from 'node:path';
import { globSync } from 'tinyglobby';

const FOLDER_DEPTH = 4;
const NAMES =
  '{go.mod,pom.xml,Cargo.toml,Gemfile,mix.exs,package.json,pyproject.toml,requirements*.txt,' +
  '*.{gradle,kts,sbt,versions.toml,gemspec,csproj,fsproj,props,py,js,cjs,mjs,ts}}';

/** Where Gradle keeps what the projects of one build share. */
const BUILD_LOGIC = [
  'gradle/*.{versions.toml,gradle,kts}',
  '{buildSrc,build-logic}/{,*/}{,src/main/{kotlin,groovy}/}*.{gradle,kts}',
];

/** A project inherits dependencies from the folders above it. */
function listParents(folder: string, root: string): string[] {
  const parent = dirname(folder);
  return parent.startsWith(root) && parent !== folder ? [parent, ...listParents(parent, root)] : [];
}

/** Looks in the folders up to the repository's root, and in the working directory and some levels below it. Shallow files come first. */
export function listProjectFiles(workingDirectory: string, root: string): string[] {
  const ignore = ['**/node_modules/**', '**/vendor/**', '**/venv/**', '**/site-packages/**'];
  const shared = { absolute: true, expandDirectories: false, followSymbolicLinks: false, ignore };
  const nearby = globSync(`**/${NAMES}`, { ...shared, cwd: workingDirectory, deep: FOLDER_DEPTH });
  const folders = new Set([root, ...listParents(workingDirectory, root), workingDirectory]);
  const above = [...folders].flatMap((cwd) => globSync([NAMES, ...BUILD_LOGIC], { ...shared, cwd }));
  return [...new Set([...above, ...nearby.sort((a, b) => a.length - b.length)])];
}
