// Whether a project talks to the Engine API. Only then does `record: auto` change its DOCKER_HOST.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { globSync } from 'tinyglobby';
import { pythonDependencies } from './python-dependencies.js';

const FOLDER_DEPTH = 3;
const FILES_READ = 200;

const PYTHON_FILES = '{*requirements*.{txt,in},requirements/*.{txt,in},pyproject.toml,Pipfile,setup.{py,cfg},tox.ini}';
const PYTHON_SDK = /^(?:docker|docker-py|aiodocker|testcontainers(?:[-_].+)?)$/;

const MANIFESTS: [glob: string, name: RegExp, sdk: RegExp][] = [
  [
    'package.json',
    /^package\.json$/,
    /"(?:dockerode|docker-modem|testcontainers|@testcontainers\/[\w-]+|@docker\/node-sdk)"\s*:/,
  ],
  [
    'go.mod',
    /^go\.mod$/,
    /(?:docker\/docker(?!-)|moby\/moby|docker\/go-sdk|testcontainers-go|ory\/dockertest|go-dockerclient)(?!.*\/\/ indirect)/,
  ],
  [
    '{pom.xml,build.gradle,build.gradle.kts,build.sbt,libs.versions.toml}',
    /^pom\.xml$|\.(?:gradle|kts|sbt|versions\.toml)$/,
    /testcontainers|docker-java/,
  ],
  [
    '{Cargo.toml,Gemfile,*.csproj}',
    /^Cargo|^Gemfile|\.csproj$/,
    /testcontainers|\bbollard\b|\bdocker-api\b|Docker\.DotNet/i,
  ],
];

function namesSdk(path: string): boolean {
  try {
    const [file, text] = [basename(path), readFileSync(path, 'utf8').replace(/^[ \t]*(?:#|\/\/).*/gm, '')];
    const sdk = MANIFESTS.find(([, name]) => name.test(file))?.[2];
    return sdk ? sdk.test(text) : pythonDependencies(file, text).some((name) => PYTHON_SDK.test(name));
  } catch {
    return false;
  }
}

/** Looks in the working directory and a few levels below it, and in the repository's root. */
export function usesDockerSdk(workingDirectory: string, root: string): boolean {
  const globs = [...MANIFESTS.map(([glob]) => glob), PYTHON_FILES];
  const ignore = ['**/node_modules/**', '**/vendor/**', '**/venv/**', '**/site-packages/**'];
  const shared = { absolute: true, expandDirectories: false, followSymbolicLinks: false, ignore };
  const nearby = globSync(
    globs.map((glob) => `**/${glob}`),
    { ...shared, cwd: workingDirectory, deep: FOLDER_DEPTH },
  );
  const shallowFirst = nearby.sort((a, b) => a.length - b.length).slice(0, FILES_READ);
  return [...globSync(globs, { ...shared, cwd: root }), ...shallowFirst].some(namesSdk);
}
