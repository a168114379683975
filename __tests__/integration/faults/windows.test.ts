// As near as Linux gets: Node says that it is on Windows, but paths and processes stay what they are.
import { describe, expect, test } from 'vitest';
import { runAction } from '../../support/action.js';
import { runCli } from '../../support/cli.js';
import { pluginFile } from '../../support/plugin-file.js';
import { testNames } from '../../support/published.js';
import { problemsOf } from '../../support/suites.js';
import { createWorkspace } from '../../support/workspace.js';
import { nodeOn, runScript, VERDICT } from './support.js';

const FILE = pluginFile('test_a', 'docker ps');

describe('on Windows', () => {
  test('merging works, with backslashes in a pattern', async () => {
    const project = createWorkspace({ 'out/docker-test-profile-1.json': FILE });
    const { exitCode, profile } = await runCli(project, ['report', String.raw`out\docker-test-profile-*.json`], {
      node: nodeOn('win32'),
    });
    expect([exitCode, testNames(profile), profile.problems]).toEqual([0, ['test_a'], []]);
  });

  test('`run` leaves the suite alone, says what it cannot record, and merges what the suite wrote', async () => {
    const script = 'test -z "$PYTHONPATH$NODE_OPTIONS"; cp plugin.json docker-test-profile-1.json';
    const { exitCode, profile } = await runScript(script, {
      project: createWorkspace({ 'plugin.json': FILE }),
      flags: ['--record', 'all'],
      node: nodeOn('win32'),
    });
    expect([exitCode, testNames(profile), profile.run.recorders]).toEqual([VERDICT, ['test_a'], []]);
    expect(Object.keys(problemsOf(profile))).toEqual(['cli-off', 'api-off', 'events-off', 'node-off', 'pytest-off']);
    expect(problemsOf(profile)['cli-off']).toContain('recording needs Linux or macOS');
  });

  test('the action passes with the suite, and its summary says what is missing', async () => {
    const result = await runAction(createWorkspace(), {
      node: nodeOn('win32'),
      inputs: { run: 'true', baseline: 'none', 'upload-artifact': 'false' },
      env: { RUNNER_OS: 'Windows' },
    });
    expect(result.exitCode).toBe(0);
    expect(result.summary).toContain('recording needs Linux or macOS');
  });
});
