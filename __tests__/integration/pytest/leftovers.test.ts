import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { type ActionResult, startAction } from '../../support/action.js';
import { cleanUpLater } from '../../support/cleanup.js';
import { pytest, pytestProject } from '../../support/pytest.js';
import { lacks, toolPath } from '../../support/tools.js';
import type { Workspace } from '../../support/workspace.js';

/** It uses docker before and after the step's end, so bash has the shim's path in its table by then. */
const BACKGROUND = `#!/bin/bash
docker images early
touch started
while [[ -e pytest.ini && ! -e step-is-over ]]; do sleep 0.05; done
docker images late && env -i "$PYTHON" -c pass && "$PYTHON" -m pytest -k test_waits
echo $? >exit-code.tmp && mv exit-code.tmp exit-code
`;

function childrenOf(pid: number | undefined): string[] {
  return fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ');
}

describe.skipIf(lacks('python', 'docker') || process.platform !== 'linux')('after the step', () => {
  let project: Workspace;
  let result: ActionResult;
  let directory: string;
  let children: string[];

  beforeAll(async () => {
    project = pytestProject('env').write({ 'background.sh': BACKGROUND });
    const run = [
      './background.sh >background.log 2>&1 &',
      pytest('-k', 'test_waits').join(' '),
      'echo waiting; until [[ -e started && -e go-on ]]; do sleep 0.05; done',
    ].join('\n');
    const running = await startAction(project, { inputs: { run, record: 'all' }, env: { PYTHON: toolPath('python') } });
    await running.waitForOutput('waiting');
    children = childrenOf(running.child.pid);
    project.write({ 'go-on': '' });
    result = await running.result;
    directory = result.state.workspace ?? '';
    // It is outside RUNNER_TEMP where that path is too long for a socket.
    cleanUpLater(() => fs.rmSync(directory, { recursive: true, force: true }));
  });

  it('no process that the step started is left', () => {
    expect(result.exitCode, result.stdout).toBe(0);
    expect(children.length).toBeGreaterThan(1);
    expect(children.filter((pid) => fs.existsSync(`/proc/${pid}`))).toEqual([]);
  });

  it('no file holds a recorded command, and the shim is a link to the real program', () => {
    const texts = fs
      .readdirSync(directory, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8'));
    expect(texts.filter((text) => text.includes('test_waits'))).toEqual([]);
    expect(fs.readlinkSync(path.join(directory, 'bin/docker'))).toBe(toolPath('docker'));
  });

  it('a process that the suite left keeps a working docker, env and pytest', async () => {
    project.write({ 'step-is-over': '' });
    await vi.waitFor(() => expect(project.exists('exit-code')).toBe(true), { timeout: 60_000 });
    expect(project.read('exit-code'), project.read('background.log')).toBe('0\n');
    expect(fs.existsSync(path.join(directory, 'journal'))).toBe(false);
  });
});
