// What is checked out. A job may check out another commit or repository than the one that its event names.
import { existsSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { getExecOutput } from '@actions/exec';
import { repositoryRoot } from '../app/repository.js';
import { parseSourceLine, serverUrl, type SourceLine } from './github-host.js';

export interface Checkout {
  /** As `owner/name`. */
  repository: string | undefined;
  commit: string | undefined;
  /** Where `path:line` is in that commit, if it is there. */
  locate: (place: string) => SourceLine | undefined;
}

/** Throws if git is missing or refuses, as it does in a folder that another user owns. */
async function git(root: string, ...args: string[]): Promise<string> {
  return (await getExecOutput('git', args, { cwd: root, silent: true })).stdout;
}

/** The repository that a remote's address names, if it is on the server that runs this job. */
function repositoryAt(remote: string): string | undefined {
  const address = /^(?:\w+:\/\/)?(?:[^/]*@)?([^:/]+)(?::\d+\/|[:/])([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
  const [, host, repository] = address.exec(remote.trim()) ?? [];
  return host === new URL(serverUrl()).hostname ? repository : undefined;
}

async function askGit(root: string): Promise<Checkout> {
  const [head, remote] = await Promise.all([
    git(root, 'rev-parse', '--verify', 'HEAD'),
    git(root, 'config', '--get', 'remote.origin.url').catch(() => ''),
  ]);
  const commit = head.trim();
  const tracked = new Set((await git(root, 'ls-tree', '-r', '-z', '--name-only', '--full-tree', commit)).split('\0'));
  return {
    repository: repositoryAt(remote) ?? process.env.GITHUB_REPOSITORY,
    commit,
    locate: (place) => {
      const source = parseSourceLine(place);
      return source && tracked.has(source.file) ? source : undefined;
    },
  };
}

/** Without git's word, the commit is the event's, and every file that exists counts as part of it. */
function assumeEvent(root: string): Checkout {
  const { GITHUB_REPOSITORY, GITHUB_SHA, GITHUB_WORKSPACE = root } = process.env;
  return {
    repository: GITHUB_REPOSITORY,
    commit: GITHUB_SHA,
    locate: (place) => {
      const source = parseSourceLine(place);
      if (!source || !existsSync(join(root, source.file))) return undefined;
      // A checkout made without git has no `.git`, and paths then start at the working directory.
      const folder = existsSync(join(root, '.git')) ? '' : relative(realpathSync(GITHUB_WORKSPACE), root);
      return { ...source, file: join(folder, source.file) };
    },
  };
}

export async function readCheckout(workingDirectory: string): Promise<Checkout> {
  const root = repositoryRoot(workingDirectory);
  return existsSync(join(root, '.git')) ? askGit(root).catch(() => assumeEvent(root)) : assumeEvent(root);
}
