import { describe, expect, test } from 'vitest';
import { runAction, startAction } from '../support/action.js';
import { startGitHub } from '../support/github/index.js';
import { pluginFile } from '../support/plugin-file.js';
import { ONLY_LINKS } from '../support/published.js';
import { createWorkspace } from '../support/workspace.js';

const NAME = 'docker-test-profile-amd64';
const ON_X64 = { RUNNER_ARCH: 'X64' };

const withOneFile = () => createWorkspace({ 'docker-test-profile-1.json': pluginFile('a', 'docker ps') });

describe('the artifact', () => {
  test('holds our files and not the raw ones, for 14 days, and the outputs point to it', async () => {
    const workspace = withOneFile();
    const result = await runAction(workspace, { env: ON_X64, inputs: { 'output-directory': 'deep/out' } });
    const { id, files, retentionDays } = result.github.artifact(NAME);

    const written = workspace.list('deep/out').map((name) => [name, workspace.read(`deep/out/${name}`)]);
    expect(files).toEqual(Object.fromEntries(written));
    expect(Object.keys(files).sort()).toEqual(
      ['html', 'json', 'md', 'trace.json'].map((ending) => `docker-test-profile.${ending}`),
    );
    expect(retentionDays).toBe(14);
    expect(result.outputs).toMatchObject({
      'artifact-id': String(id),
      'artifact-url': `https://github.localhost/octo/shop/actions/runs/1001/artifacts/${id}`,
    });
    expect(result.warnings).toEqual([]);
  });

  test('is uploaded by `post` if the step is killed while it uploads', async () => {
    const github = await startGitHub();
    github.uploads = 'hang';
    const running = await startAction(withOneFile(), { github, env: ON_X64 });
    await expect.poll(() => github.requestsTo(/CreateArtifact$/).length, { timeout: 60_000 }).toBeGreaterThan(0);
    github.uploads = 'accept';
    running.child.kill('SIGKILL');

    const result = await running.result;
    expect(result.summary).toContain('Slowest calls');
    expect(result.post).toMatchObject({ exitCode: 0, summary: expect.stringMatching(ONLY_LINKS), warnings: [] });
    expect(github.artifact(NAME).files).toHaveProperty(['docker-test-profile.json']);
  });
});

test("a refused upload is a warning, and leaves the summary and the suite's exit code as they are", async () => {
  const github = await startGitHub();
  github.uploads = 'over-quota';
  const inputs = { run: 'cp saved docker-test-profile-1.json; exit 9', record: 'none' };
  const result = await runAction(createWorkspace({ saved: pluginFile('a', 'docker ps') }), { github, inputs });

  expect(result).toMatchObject({
    exitCode: 9,
    errors: [expect.stringContaining('exit code 9')],
    summary: expect.stringContaining('Slowest calls'),
    post: { exitCode: 0, warnings: [] },
  });
  const ours = result.warnings.filter((warning) => warning.includes(`${result.outputs['profile-path']}`));
  expect(ours).toEqual([expect.stringContaining('quota')]);
});

test('a refused upload does not fail the step', async () => {
  const github = await startGitHub();
  github.uploads = 'over-quota';
  expect(await runAction(withOneFile(), { github })).toMatchObject({ exitCode: 0, errors: [] });
});
