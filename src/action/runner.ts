// What the runner tells a step through its environment.
import { existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join, relative } from 'node:path';
import { bundleDirectory } from '../app/bundle.js';
import type { Host } from '../app/host.js';
import type { OptionSource } from '../app/options.js';
import { repositoryRoot } from '../app/repository.js';
import { dockerArch } from '../model/arch.js';
import { secretValues } from '../model/redaction.js';

const { env } = process;

/** A `run:` step does not get these, so the suite must not. */
const ACTION_ONLY = /^(?:INPUT_|STATE_|ACTIONS_RUNTIME_|ACTIONS_CACHE_|ACTIONS_RESULTS_URL$)/;

export const INPUTS: OptionSource = {
  // `core.getInput` cannot tell an empty input from one that is not there.
  raw: (name) => env[`INPUT_${name.toUpperCase()}`],
  spell: (name) => `Input ${name}`,
  env,
};

export function repositoryUrl(): string {
  return `${env.GITHUB_SERVER_URL ?? 'https://github.com'}/${env.GITHUB_REPOSITORY ?? ''}`;
}

export function artifactUrl(id: number): string {
  return `${repositoryUrl()}/actions/runs/${env.GITHUB_RUN_ID ?? ''}/artifacts/${id}`;
}

export interface SourceLine {
  file: string;
  line: number | undefined;
}

/** Where `path:line` is in the repository. Nothing for a file that is not in it. */
export function sourceLineOf(place: string, workingDirectory: string): SourceLine | undefined {
  const [, path = place, line] = /^(.*):(\d+)$/.exec(place) ?? [];
  if (isAbsolute(path) || path.split('/').includes('..')) return undefined;
  // A checkout made without git has no `.git`, and paths then start at the working directory.
  const root = repositoryRoot(workingDirectory);
  if (!existsSync(join(root, path))) return undefined;
  const folder = existsSync(join(root, '.git')) ? '' : relative(realpathSync(env.GITHUB_WORKSPACE ?? root), root);
  return { file: join(folder, path), line: line === undefined ? undefined : Number(line) };
}

function linkTo(source: SourceLine | undefined): string | undefined {
  if (!source || !env.GITHUB_REPOSITORY || !env.GITHUB_SHA) return undefined;
  const path = source.file.split('/').map(encodeURIComponent).join('/');
  return `${repositoryUrl()}/blob/${env.GITHUB_SHA}/${path}${source.line === undefined ? '' : `#L${source.line}`}`;
}

export function runnerHost(workingDirectory: string): Host {
  return {
    env: Object.fromEntries(Object.entries(env).filter(([name]) => !ACTION_ONLY.test(name))),
    secrets: secretValues(env),
    bundleDirectory: bundleDirectory(),
    temporaryDirectory: env.RUNNER_TEMP ?? tmpdir(),
    label: {
      arch: dockerArch(env.RUNNER_ARCH ?? process.arch),
      commit: env.GITHUB_SHA,
      attempt: Number(env.GITHUB_RUN_ATTEMPT) || undefined,
      job: env.GITHUB_JOB,
    },
    link: (place) => linkTo(sourceLineOf(place, workingDirectory)),
  };
}
