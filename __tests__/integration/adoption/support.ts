import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { repositoryPath } from '../../support/repository.js';
import { createWorkspace, type Workspace } from '../../support/workspace.js';

/** What a clone would hold if the work tree were committed as it is. */
export function bareCheckout(): Workspace {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const files = execFileSync('git', args, { cwd: repositoryPath(), encoding: 'utf8' }).split('\0');
  const checkout = createWorkspace();
  for (const file of files) if (file && fs.existsSync(repositoryPath(file))) checkout.copy(file, file);
  return checkout;
}

/** It needs every probe: the shims, both hooks and the relay. */
export const SUITE = 'env -i PATH="$PATH" DOCKER_HOST="$DOCKER_HOST" "$PYTHON" -m pytest; node --test a.test.cjs';

export const SUITE_FILES = {
  'test_a.py': `
import docker, subprocess
def test_a():
    subprocess.run(["docker", "ps", "--filter", "label=python"], check=True)
    docker.from_env(version="1.41").ping()
`,
  'a.test.cjs': `
require('node:test')('a', () => void require('node:child_process').execSync('docker ps --filter label=node'));
`,
};

export const EXPECTED_CALLS = { 'test_a.py::test_a': ['python', 'ping'], 'a.test.cjs::a': ['node'] };
