// Runs one form of a suite under the bundled CLI.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { repositoryPath } from '../../../__tests__/support/repository.js';
import { TEST_IMAGE } from '../../../__tests__/support/tools.js';
import type { ProfileDocument } from '../../../src/formats/profile-document.js';
import { CLI, inScratchFolder, profileIn } from '../scratch.js';
import type { Form, Suite } from './table.js';

const PREPARE = 'prepare.sh';

/** The error of a command that fails holds its output. */
function run([program = '', ...args]: string[], cwd: string): void {
  const env = { ...process.env, BASE_IMAGE: TEST_IMAGE, PROFILER_CLI: CLI };
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

function copyForm(suite: Suite, form: Form, target: string): void {
  if ('examples' in suite) {
    fs.cpSync(repositoryPath('examples', suite.examples[form]), target, { recursive: true });
    return;
  }
  const source = path.join(import.meta.dirname, 'suites', suite.name);
  const overlays = ['before', 'after'].map((name) => path.join(source, name));
  fs.cpSync(source, target, { recursive: true, filter: (file) => !overlays.includes(file) });
  fs.cpSync(path.join(source, form), target, { recursive: true });
}

/**
 * Each run gets a fresh copy, because a suite may change its own files. The last report stays in build/savings/, so that
 * a missed target can be looked into. Throws if the suite fails.
 */
export function profileForm(suite: Suite, form: Form): Promise<ProfileDocument> {
  return inScratchFolder((folder) => {
    const reports = repositoryPath('build/savings', suite.name, form);
    copyForm(suite, form, folder);
    if (fs.existsSync(path.join(folder, PREPARE))) run(['bash', PREPARE], folder);
    run([process.execPath, CLI, 'run', '--output-directory', reports, '--', ...suite.command()], folder);
    return profileIn(reports);
  });
}
