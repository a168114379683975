// Whether a project talks to the Engine API. Only then does `record: auto` change its DOCKER_HOST.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { globSync } from 'tinyglobby';

const FOLDER_DEPTH = 3;
const FILES_READ = 200;

/** In these lists `docker` is a word about the project, and not a package. */
const NOT_DEPENDENCIES =
  /^\s*(?:keywords|markers|testpaths|norecursedirs|\w*[-_]?(?:ex|in)clude|packages|tags|env_?list)\s*=\s*(?:\[[^\]]*\]|.*(?:\n[ \t]+\S.*)*)/gm;
const PYTHON_SDK =
  /\b(?:testcontainers|aiodocker)\b|(?:^\s*|["']|(?:deps|requires)\s*=\s*)docker(?:\[[\w,]+\])?\s*(?:[<>!~;]|==|=\s*["{]|["'](?!\s*[:\]]\s*[=[])|#|$)/m;

const MANIFESTS: [glob: string, name: RegExp, sdk: RegExp][] = [
  [
    'package.json',
    /^package\.json$/,
    /"(?:dockerode|docker-modem|testcontainers|@testcontainers\/[\w-]+|@docker\/node-sdk)"\s*:/,
  ],
  [
    'go.mod',
    /^go\.mod$/,
    /(?:docker\/docker|moby\/moby|docker\/go-sdk|testcontainers-go|ory\/dockertest|go-dockerclient)(?!.*\/\/ indirect)/,
  ],
  [
    '{pom.xml,build.gradle,build.gradle.kts,build.sbt,libs.versions.toml}',
    /^(?:pom|build|libs)\./,
    /testcontainers|docker-java/,
  ],
  [
    '{Cargo.toml,Gemfile,*.csproj}',
    /^Cargo|^Gemfile|\.csproj$/,
    /testcontainers|\bbollard\b|\bdocker-api\b|Docker\.DotNet/i,
  ],
  ['{*requirements*.{txt,in},requirements/*.{txt,in},pyproject.toml,Pipfile,setup.{py,cfg},tox.ini}', /./, PYTHON_SDK],
];

function namesSdk(path: string): boolean {
  try {
    const text = readFileSync(path, 'utf8')
      .replace(/^\s*(?:#|\/\/).*/gm, '')
      .replace(NOT_DEPENDENCIES, '');
    return MANIFESTS.find(([, name]) => name.test(basename(path)))?.[2].test(text) ?? false;
  } catch {
    return false;
  }
}

/** Looks in the working directory and a few levels below it, and in the repository's root. */
export function usesDockerSdk(workingDirectory: string, root: string): boolean {
  const globs = MANIFESTS.map(([glob]) => glob);
  const ignore = ['**/node_modules/**', '**/vendor/**', '**/venv/**', '**/site-packages/**'];
  const shared = { absolute: true, expandDirectories: false, followSymbolicLinks: false, ignore };
  const nearby = globSync(
    globs.map((glob) => `**/${glob}`),
    { ...shared, cwd: workingDirectory, deep: FOLDER_DEPTH },
  );
  const shallowFirst = nearby.sort((a, b) => a.length - b.length).slice(0, FILES_READ);
  return [...globSync(globs, { ...shared, cwd: root }), ...shallowFirst].some(namesSdk);
}
