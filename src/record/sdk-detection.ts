// Whether a project talks to the Engine API from a language that has no hook. Only then does `record: auto` change
// its DOCKER_HOST.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { globSync } from 'tinyglobby';

const FOLDER_DEPTH = 5;
const FILES_READ = 200;

type Manifest = [glob: string, name: RegExp, sdk: RegExp];

const MANIFESTS: Manifest[] = [
  [
    'go.mod',
    /^go\.mod$/,
    /(?:docker\/docker(?!-)|moby\/moby|docker\/go-sdk|testcontainers-go|ory\/dockertest|go-dockerclient|orlangure\/gnomock)(?!.*\/\/ indirect)/,
  ],
  [
    '{pom.xml,*.gradle,*.gradle.kts,*.sbt,*.versions.toml,gradle/*.versions.toml}',
    /^pom\.xml$|\.(?:gradle|kts|sbt|versions\.toml)$/,
    /testcontainers|docker-java|quarkus-junit/,
  ],
  [
    '{Cargo.toml,Gemfile,*.gemspec,mix.exs,*.csproj,*.fsproj,*.props}',
    /^Cargo|^Gemfile|^mix|\.(?:gemspec|[cf]sproj|props)$/,
    /testcontainers|\bbollard\b|\bdocker-api\b|Docker\.DotNet/i,
  ],
];

/** Bun and Deno run Node's packages, but not Node's preload. */
const PACKAGE_JSON: Manifest = [
  'package.json',
  /^package\.json$/,
  /"(?:dockerode|docker-modem|testcontainers|@testcontainers\/[\w-]+|@docker\/node-sdk)"\s*:/,
];

function namesSdk(path: string, manifests: readonly Manifest[]): boolean {
  try {
    const text = readFileSync(path, 'utf8').replace(/^[ \t]*(?:#|\/\/).*/gm, '');
    return manifests.some(([, name, sdk]) => name.test(basename(path)) && sdk.test(text));
  } catch {
    return false;
  }
}

/** Looks in the working directory and some levels below it, and in the repository's root. `code` is the suite's. */
export function usesSdkWithoutHook(workingDirectory: string, root: string, code: string): boolean {
  const manifests = /\b(?:bunx?|deno) /.test(code) ? [...MANIFESTS, PACKAGE_JSON] : MANIFESTS;
  const globs = manifests.map(([glob]) => glob);
  const ignore = ['**/node_modules/**', '**/vendor/**', '**/venv/**', '**/site-packages/**'];
  const shared = { absolute: true, expandDirectories: false, followSymbolicLinks: false, ignore };
  const nearby = globSync(
    globs.map((glob) => `**/${glob}`),
    { ...shared, cwd: workingDirectory, deep: FOLDER_DEPTH },
  );
  const shallowFirst = nearby.sort((a, b) => a.length - b.length).slice(0, FILES_READ);
  return [...globSync(globs, { ...shared, cwd: root }), ...shallowFirst].some((path) => namesSdk(path, manifests));
}
