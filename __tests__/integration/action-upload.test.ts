import { describe, expect, test } from 'vitest';
import { type ActionOptions, type ActionResult, runAction, startAction } from '../support/action.js';
import { startGitHub } from '../support/github/index.js';
import { json } from '../support/github/server.js';
import { pluginFile } from '../support/plugin-file.js';
import { ONLY_LINKS } from '../support/published.js';
import { createWorkspace } from '../support/workspace.js';

const NAME = 'docker-test-profile-amd64';
const ON_X64 = { RUNNER_ARCH: 'X64' };

const withOneFile = () => createWorkspace({ 'docker-test-profile-1.json': pluginFile('a', 'docker ps') });
const upload = (options: ActionOptions = {}) =>
  runAction(withOneFile(), { ...options, env: { ...ON_X64, ...options.env } });
const artifactNames = ({ github }: ActionResult) => github.artifacts.map(({ name }) => name);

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

  test.each([
    [{}, 'ARM64', 'docker-test-profile-arm64'],
    [{ arch: 'linux/arm64' }, 'X64', 'docker-test-profile-arm64'],
    [{ arch: 'linux/arm/v7' }, 'X64', 'docker-test-profile-arm-v7'],
    [{ 'artifact-name': 'slow tests é' }, 'X64', 'slow tests é'],
  ])('of %j on %s is named %s', async (inputs, runner, name) => {
    expect(artifactNames(await upload({ inputs, env: { RUNNER_ARCH: runner } }))).toContain(name);
  });

  test.each([
    ['`retention-days`', { inputs: { 'retention-days': '3' } }, 3],
    ["the repository's shorter limit", { env: { GITHUB_RETENTION_DAYS: '7' } }, 7],
  ])('follows %s', async (_, options, days) => {
    const { github, warnings } = await upload(options);
    expect([github.artifacts.map(({ retentionDays }) => retentionDays), warnings]).toEqual([[days, days], []]);
  });

  test('is left out with `upload-artifact: false`', async () => {
    const result = await upload({ inputs: { 'upload-artifact': 'false' } });
    expect(result).toMatchObject({ exitCode: 0, warnings: [], hasProfile: true });
    expect(result.github.requestsTo(/ArtifactService/)).toEqual([]);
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

describe('a refused upload', () => {
  test.each([
    ['quota', 'over-quota', {}],
    ['GHES', 'accept', { GITHUB_SERVER_URL: 'https://github.example' }],
    ['ACTIONS_RUNTIME_TOKEN', 'accept', { ACTIONS_RUNTIME_TOKEN: undefined }],
  ] as const)('is a warning that names %s and the local path', async (cause, uploads, env) => {
    const github = await startGitHub();
    github.uploads = uploads;
    const result = await upload({ github, env });

    expect(result).toMatchObject({ exitCode: 0, errors: [], summary: expect.stringContaining('Slowest calls') });
    const ours = result.warnings.filter((warning) => warning.includes(`${result.outputs['profile-path']}`));
    expect(ours).toEqual([expect.stringContaining(cause)]);
    expect(result.outputs['artifact-id'] ?? '').toBe('');
    expect(result.post).toMatchObject({ exitCode: 0, warnings: [] });
    expect(github.artifacts).toEqual([]);
  });

  test("leaves the suite's exit code as it is", async () => {
    const github = await startGitHub();
    github.uploads = 'over-quota';
    const result = await upload({ github, inputs: { run: 'exit 9', record: 'none' } });
    expect(result).toMatchObject({ exitCode: 9, errors: [expect.stringContaining('exit code 9')] });
  });
});

describe('a name that is taken', () => {
  test.each([1, 12])("by %i other jobs gets a suffix, and the others' artifacts stay", async (jobs) => {
    const github = await startGitHub();
    const names = Array.from({ length: jobs }, (_, index) => (index === 0 ? NAME : `${NAME}-${index + 1}`));
    for (const name of names) github.addArtifact(name, { 'theirs.txt': name });
    const result = await upload({ github });

    const suffixed = `${NAME}-${jobs + 1}`;
    expect(result.exitCode).toBe(0);
    expect(result.outputs['artifact-id']).toBe(String(github.artifact(suffixed).id));
    expect(result.warnings).toContainEqual(expect.stringContaining(suffixed));
    expect(result.warnings.length).toBeLessThanOrEqual(2);
    for (const name of names) expect(github.artifact(name).files).toEqual({ 'theirs.txt': name });
  });

  test('by many jobs that are still uploading, and so are not listed, gets a suffix too', async () => {
    const github = await startGitHub();
    github.store.create(NAME, github.runId);
    for (let job = 2; job <= 12; job++) github.store.create(`${NAME}-${job}`, github.runId);
    const result = await upload({ github });
    expect(artifactNames(result)).toContainEqual(expect.stringMatching(`^${NAME}-\\d+$`));
    expect(result.warnings.length).toBeLessThanOrEqual(5);
  });

  test('whatever we choose ends in a warning', async () => {
    const github = await startGitHub();
    const handle = () => json(409, { code: 'already_exists', msg: 'an artifact with this name already exists' });
    github.routes.unshift({ method: 'POST', path: /CreateArtifact$/, handle });
    const result = await upload({ github });
    expect(result.exitCode).toBe(0);
    expect(result.warnings).toContainEqual(expect.stringContaining(`${result.outputs['profile-path']}`));
    expect(result.warnings.length).toBeLessThanOrEqual(10);
  });
});
