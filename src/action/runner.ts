// What the runner tells a step through its environment.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join, relative } from 'node:path';
import { bundleDirectory } from '../app/bundle.js';
import type { Host } from '../app/host.js';
import type { Options, OptionSource } from '../app/options.js';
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

/** Nothing for a file outside the repository. */
export function sourceLineIn(place: string): SourceLine | undefined {
  const [, file = place, line] = /^(.*):(\d+)$/.exec(place) ?? [];
  if (isAbsolute(file) || file.split('/').includes('..')) return undefined;
  return { file, line: line === undefined ? undefined : Number(line) };
}

/** Where `path:line` is in the checkout, if it is there. */
export function sourceLineOf(place: string, workingDirectory: string): SourceLine | undefined {
  const source = sourceLineIn(place);
  const root = repositoryRoot(workingDirectory);
  if (!source || !existsSync(join(root, source.file))) return undefined;
  // A checkout made without git has no `.git`, and paths then start at the working directory.
  const folder = existsSync(join(root, '.git')) ? '' : relative(realpathSync(env.GITHUB_WORKSPACE ?? root), root);
  return { ...source, file: join(folder, source.file) };
}

export function linkTo(source: SourceLine | undefined, commit: string | undefined): string | undefined {
  if (!source || !env.GITHUB_REPOSITORY || !commit) return undefined;
  const path = source.file.toWellFormed().split('/').map(encodeURIComponent).join('/');
  return `${repositoryUrl()}/blob/${commit}/${path}${source.line === undefined ? '' : `#L${source.line}`}`;
}

export function temporaryDirectory(): string {
  return env.RUNNER_TEMP ?? tmpdir();
}

/** GITHUB_ACTION tells two steps of one job apart. */
function jobVariant(context: string): string {
  return createHash('sha256')
    .update(`${env.GITHUB_ACTION ?? ''}\n${context}`)
    .digest('hex')
    .slice(0, 12);
}

export function runnerHost(options: Options): Host {
  return {
    env: Object.fromEntries(Object.entries(env).filter(([name]) => !ACTION_ONLY.test(name))),
    secrets: secretValues(env),
    bundleDirectory: bundleDirectory(),
    temporaryDirectory: temporaryDirectory(),
    label: {
      arch: dockerArch(env.RUNNER_ARCH ?? process.arch),
      commit: env.GITHUB_SHA,
      attempt: Number(env.GITHUB_RUN_ATTEMPT) || undefined,
      job: env.GITHUB_JOB,
      job_variant: jobVariant(options['job-context']),
    },
    link: (place) => linkTo(sourceLineOf(place, options['working-directory']), env.GITHUB_SHA),
  };
}
