import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runProcess } from '../../support/process.js';
import { withProfile } from '../../support/profile.js';
import { repositoryPath } from '../../support/repository.js';
import { labelsByOwner } from '../../support/suites.js';
import { lacks, toolPath } from '../../support/tools.js';
import { createWorkspace, type Workspace } from '../../support/workspace.js';
import { bareCheckout, EXPECTED_CALLS, SUITE, SUITE_FILES } from './support.js';

const INSTALLED = 'node_modules/docker-test-profile';

/** Offline and with an empty cache, so that nothing but the package itself can be had. */
async function npm(folder: Workspace, ...args: string[]): Promise<string> {
  const flags = ['--offline', '--no-audit', '--no-fund', '--no-update-notifier', `--cache=${createWorkspace().root}`];
  const { exitCode, stdout, stderr } = await runProcess('npm', [...args, ...flags], { cwd: folder.root });
  expect(exitCode, stderr).toBe(0);
  return stdout.trim();
}

async function tarball(): Promise<string> {
  const checkout = bareCheckout();
  return checkout.path(await npm(checkout, 'pack', '--silent'));
}

function gitUrl(): string {
  const { root } = bareCheckout();
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  for (const args of [['init'], ['add', '.'], ['commit', '--message=All']]) {
    execFileSync('git', [...identity, ...args], { cwd: root, env, stdio: 'ignore' });
  }
  return `git+file://${root}`;
}

function filesIn(folder: string): string[] {
  return fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
}

describe.skipIf(lacks('python', 'docker'))('the command line, installed outside the checkout', () => {
  test.each([
    ["`npm pack`'s tarball", tarball],
    ['a git URL', gitUrl],
  ])('from %s, is whole and profiles a real run', async (_, source) => {
    const project = createWorkspace({ ...SUITE_FILES, 'package.json': '{ "private": true }' });
    await npm(project, 'install', await source());

    expect(project.list('node_modules')).toEqual(['.bin', '.package-lock.json', 'docker-test-profile']);
    expect(project.list(INSTALLED)).toEqual(['LICENSE', 'README.md', 'dist', 'docs', 'package.json']);
    expect(project.list(`${INSTALLED}/docs`)).toEqual(['profile.schema.json']);
    const isForCli = (file: string) => !file.startsWith('action') && !file.includes('__pycache__');
    expect(filesIn(project.path(INSTALLED, 'dist'))).toEqual(filesIn(repositoryPath('dist')).filter(isForCli));

    const cli = (...args: string[]) =>
      runProcess(project.path('node_modules/.bin/docker-test-profile'), args, {
        cwd: project.root,
        env: { PYTHON: toolPath('python') },
      });
    const run = withProfile(await cli('run', '--record', 'all', '--', 'sh', '-ec', SUITE), project.root);
    expect(run.exitCode, run.stdout).toBe(0);
    expect(run.profile.run.recorders).toEqual(['cli', 'pytest', 'node', 'api', 'events']);
    expect(labelsByOwner(run.profile)).toEqual(EXPECTED_CALLS);
    expect(project.read('docker-test-profile.html')).toContain(project.read(`${INSTALLED}/dist/page/script.js`));
    expect((await cli('harness')).stdout).toContain('@pytest.fixture');
  });
});
