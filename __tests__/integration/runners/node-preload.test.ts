import { describe, expect, it } from 'vitest';
import { runCli } from '../../support/cli.js';
import { entryNamed } from '../../support/pytest.js';
import {
  labelsByOwner,
  outcomesOf,
  problemsOf,
  runWithAndWithout,
  suiteProject,
  VITEST,
} from '../../support/suites.js';
import { lacks, needTool } from '../../support/tools.js';
import { createWorkspace } from '../../support/workspace.js';

const SUITE = `
import { execSync } from 'node:child_process';
import test from 'node:test';
import { setTimeout } from 'node:timers/promises';
import Docker from 'dockerode';

test('outer', async (t) => {
  await setTimeout(20);
  await t.test('inner', async () => {
    await new Docker().ping();
  });
  execSync('docker ps --quiet --filter label=outer');
});
`;

async function profile(script: string) {
  const project = suiteProject('dockerode').write({ 'a.test.mjs': SUITE });
  const result = await runCli(project, ['run', '--record', 'all', '--', 'sh', '-c', script]);
  expect(result.exitCode, result.stdout).toBe(0);
  return result.profile;
}

describe.skipIf(lacks('docker'))('the Node preload', () => {
  // With DOCKER_HOST set, `env -i` would lose the engine with or without us.
  it.skipIf(process.env.DOCKER_HOST)('comes through `env -i` with the relay', async () => {
    const recorded = await profile('env -i PATH="$PATH" node --test a.test.mjs');
    expect(labelsByOwner(recorded)).toEqual({ 'a.test.mjs::outer': ['outer'], 'a.test.mjs::outer > inner': ['ping'] });
    expect(entryNamed(recorded, 'outer').sleeps).toMatchObject([{ caller: 'a.test.mjs:8' }]);
    expect(entryNamed(recorded, 'outer > inner').calls).toMatchObject([{ caller: 'a.test.mjs:10', status: 200 }]);
  });

  it('is reported missing when a script replaces NODE_OPTIONS for a Node that it starts by its path', async () => {
    const recorded = await profile(`NODE_OPTIONS=--no-warnings ${process.execPath} --test a.test.mjs`);
    expect(problemsOf(recorded)['node-not-loaded']).toContain('NODE_OPTIONS');
    expect(recorded.summary).toMatchObject({ total_calls: 2, sleeps_measured: 'none' });
  });

  it('reaches the imports of an ES module on Node 24', async (context) => {
    const recorded = await profile(`${needTool('node24', context)} --test a.test.mjs`);
    expect(entryNamed(recorded, 'outer')).toMatchObject({
      sleeps: [{ caller: 'a.test.mjs:8' }],
      calls: [{ caller: 'a.test.mjs:12' }],
    });
    expect(entryNamed(recorded, 'outer > inner').calls).toMatchObject([{ caller: 'a.test.mjs:10' }]);
  });

  it('loads no costly module into a process that does not use it', async () => {
    const project = createWorkspace({
      'main.cjs': 'console.log(process.moduleLoadList.filter((name) => / (child_process|http|net)$/.test(name)));',
    });
    const { stdout } = await runCli(project, ['run', '--record', 'all', '--', 'node', 'main.cjs']);
    expect(stdout).toMatch(/^\[\]$/m);
  });

  it('follows each file of a vitest worker, and leaves it the real `Object.defineProperty`', async () => {
    const file = `test('t', () => expect(require('node:util').types.isProxy(Object.defineProperty)).toBe(false));`;
    const project = suiteProject('dockerode').write({ 'again/a.test.js': file, 'again/b.test.js': file });
    const vitest = [process.execPath, ...VITEST, '--globals', '--no-isolate', '--maxWorkers=1', '--dir=again'];
    const { profile: recorded } = await runCli(project, ['run', '--', ...vitest]);
    expect(outcomesOf(recorded)).toEqual({ 'again/a.test.js::t': 'passed', 'again/b.test.js::t': 'passed' });
    expect(recorded.shared.map(({ name }) => name)).not.toContain('globalSetup');
  });

  it("does not bring out Node's warnings about a package", async (context) => {
    const project = createWorkspace({
      'node_modules/old/index.js': "require('punycode'); require('url').parse('/');",
      'main.cjs': "require('old'); console.log('loaded');",
    });
    const { bare, profiled } = await runWithAndWithout(project, [needTool('node24', context), 'main.cjs']);
    expect(bare).toMatchObject({ stdout: 'loaded\n', stderr: '' });
    expect(profiled.exitCode).toBe(0);
    expect(profiled.stderr).not.toContain('DeprecationWarning');
  });
});
