import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { type ActionResult, runAction, startAction } from '../support/action.js';
import { pluginFile } from '../support/plugin-file.js';
import { parseProfile } from '../support/profile.js';
import { testNames } from '../support/published.js';
import { createWorkspace } from '../support/workspace.js';

const QUICK = { 'upload-artifact': 'false', baseline: 'none' };

/** Its steps all have one id, as those inside a composite action that is used twice. */
function createJob(inputs: Record<string, string> = {}) {
  const checkout = createWorkspace({
    first: pluginFile('first', 'docker ps'),
    second: pluginFile('second', 'docker ps'),
  });
  const env = { RUNNER_TEMP: createWorkspace().root };
  const step = (file: string) => runAction(checkout, { env, inputs: { ...QUICK, path: file, ...inputs } });
  return { checkout, step };
}

function testsAtPath({ outputs }: ActionResult): string[] {
  return testNames(parseProfile(fs.readFileSync(outputs['profile-path'] ?? '', 'utf8')));
}

describe("the report's files", () => {
  test('stay out of the checkout, and each step keeps its own', async () => {
    const { checkout, step } = createJob();
    const results = [await step('first'), await step('second')];
    expect(results.map(testsAtPath)).toEqual([['first'], ['second']]);
    expect(results.flatMap(({ warnings }) => warnings)).toEqual([]);
    expect(checkout.list()).toEqual(['first', 'second']);
  });

  test('are written, and the step passes, although the reader of its log has gone', async () => {
    const running = await startAction(createWorkspace(), { inputs: { ...QUICK, record: 'cli', run: 'sleep 0.01' } });
    running.child.stdout?.destroy();
    const result = await running.result;
    expect(result.exitCode, result.stderr).toBe(0);
    expect(result.profile.summary).toMatchObject({ total_sleeps: 1 });
  });

  test('of a step that was killed go to the same folder, from `post`', async () => {
    const checkout = createWorkspace();
    const inputs = { ...QUICK, record: 'cli', run: 'sleep 0.01; echo started; sleep 60' };
    const running = await startAction(checkout, { inputs });
    await running.waitForOutput('started');
    running.abandon();
    const { state, post, runnerTemp } = await running.result;
    expect(post?.outputs['profile-path']).toBe(`${state.output}/docker-test-profile.json`);
    expect([path.dirname(state.output ?? ''), checkout.list()]).toEqual([runnerTemp, []]);
  });

  test('are in the folder that a step names, under their usual names, whoever wrote there before', async () => {
    const { checkout, step } = createJob({ 'output-directory': '.' });
    await step('first');
    const second = await step('second');
    expect(second.outputs['profile-path']).toBe(checkout.path('docker-test-profile.json'));
    expect(testsAtPath(second)).toEqual(['second']);
  });
});
