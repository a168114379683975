// Lists the files that show which languages and SDKs a project uses.
import { globSync } from 'tinyglobby';

const FOLDER_DEPTH = 4;
const NAMES =
  '{go.mod,pom.xml,Cargo.toml,Gemfile,mix.exs,package.json,pyproject.toml,requirements*.txt,' +
  '*.{gradle,kts,sbt,versions.toml,gemspec,csproj,fsproj,props,py,js,cjs,mjs,ts}}';

/** Looks in the repository's root, and in the working directory and some levels below it. Shallow files come first. */
export function listProjectFiles(workingDirectory: string, root: string): string[] {
  const ignore = ['**/node_modules/**', '**/vendor/**', '**/venv/**', '**/site-packages/**'];
  const shared = { absolute: true, expandDirectories: false, followSymbolicLinks: false, ignore };
  const nearby = globSync(`**/${NAMES}`, { ...shared, cwd: workingDirectory, deep: FOLDER_DEPTH });
  const atRoot = globSync([NAMES, 'gradle/*.versions.toml'], { ...shared, cwd: root });
  return [...atRoot, ...nearby.sort((a, b) => a.length - b.length)];
}
