import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cleanUpLater } from './cleanup.js';
import type { ProfileFile, TestEntry } from './profile.js';
import { TEST_IMAGE, toolPath } from './tools.js';
import { createWorkspace, type Workspace } from './workspace.js';

/** A project whose tests/ is one of the suites in __tests__/suites/pytest/. */
export function pytestProject(suite: string): Workspace {
  return createWorkspace({ 'pytest.ini': '[pytest]\n' }).copy(`__tests__/suites/pytest/${suite}`, 'tests');
}

export function pytest(...args: string[]): string[] {
  return [toolPath('python'), '-m', 'pytest', ...args];
}

export function docker(...args: string[]): string {
  return execFileSync(toolPath('docker'), args, { encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function uniqueName(): string {
  return `dtp-${randomBytes(4).toString('hex')}`;
}

/** Starts a container outside any profiled run, and returns its name. */
export function startBox(): string {
  const name = uniqueName();
  docker('run', '-d', '--network=none', '--name', name, TEST_IMAGE, 'sleep', '900');
  cleanUpLater(() => void docker('rm', '-f', name));
  return name;
}

export function allEntries(profile: ProfileFile): TestEntry[] {
  return [...profile.tests, ...profile.shared];
}

/** A test by the name of its function, or a shared entry. */
export function entryNamed(profile: ProfileFile, name: string): TestEntry {
  const entry = allEntries(profile).find((other) => other.name === name || other.name.endsWith(`::${name}`));
  if (entry) return entry;
  throw new Error(`No ${name} among ${JSON.stringify(allEntries(profile).map((other) => other.name))}`);
}
