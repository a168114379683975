import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parseJournal } from '../../src/journal/journal.js';
import type { JournalLine } from '../../src/journal/schema.js';
import { type ActRun, DOWNLOAD_ARTIFACTS, runAct } from '../support/act/index.js';
import { runAction, startJob } from '../support/action.js';
import { cleanUpLater } from '../support/cleanup.js';
import { startProcess } from '../support/process.js';
import { parseProfile } from '../support/profile.js';
import { callsOf } from '../support/published.js';
import { placeOf } from '../support/suites.js';
import { lacks, TEST_IMAGE, toolPath } from '../support/tools.js';
import { createWorkspace, type Workspace } from '../support/workspace.js';

const WORKFLOW = '.github/workflows/tests.yml';
const SECRET = 'made-up-quince-and-fig';
const ROUNDING_S = 0.002;
const docker = (...args: string[]) => execFileSync(toolPath('docker'), args, { encoding: 'utf8' }).trim();
const makeName = () => `job${randomBytes(4).toString('hex')}`;

const PROJECT = {
  Dockerfile: `FROM ${TEST_IMAGE}\nRUN sleep 0.5\n`,
  'compose.yaml': `services:\n  app:\n    build: .\n    init: true\n    network_mode: none\n    command: sleep 600\n`,
  'a.test.mjs': `import { execSync } from 'node:child_process';
import test from 'node:test';
test('runs', () => void execSync(process.env.CHECK));
`,
  'other/action.yml': 'name: Other\ndescription: Another action\nruns: { using: node24, main: index.cjs }\n',
  'other/index.cjs': `const hooked = Object.keys(require.cache).filter((file) => file !== __filename);
console.log('other action loaded ' + hooked.length + ' hooks');
require('node:child_process').execSync('docker ps --quiet --filter label=other');
`,
};

function job(name: string, check: string): string {
  return `
  ${name}:
    runs-on: ubuntu-latest
    env: { COMPOSE_PROJECT_NAME: ${makeName()} }
    steps:
      - uses: actions/checkout@v5
      - uses: ./job
        with: { artifact-name: ${name} }
      - id: lint
        run: sleep 0.6
      - id: build
        name: Build the image
        run: docker compose build
      - id: up
        run: |
          docker compose up --detach
          sleep 1.${name.length}
      - id: other
        uses: ./other
      - id: test
        env: { CHECK: docker compose exec -T app ${check}, API_TOKEN: ${SECRET} }
        run: docker compose exec -T app echo "$API_TOKEN" >/dev/null && node --test a.test.mjs
      - if: always()
        shell: sh
        run: docker compose down --rmi local`;
}

describe.skipIf(lacks('act', 'node24'))('a job under act, with one added line', () => {
  let run: ActRun;
  let [workspace, downloads] = [] as unknown as [Workspace, Workspace];

  beforeAll(async () => {
    downloads = createWorkspace();
    const download = `
  download:
    needs: [passes, fails]
    if: always()
    runs-on: ubuntu-latest
    steps:
      - run: node '${DOWNLOAD_ARTIFACTS}' '${downloads.root}'`;
    const jobs = [job('passes', 'true'), job('fails', 'false'), download].join('');
    workspace = createWorkspace({ ...PROJECT, [WORKFLOW]: `name: Tests\non: push\njobs:${jobs}\n` });
    for (const part of ['job', 'dist']) workspace.copy(part, part);
    run = await runAct(workspace);
  });

  describe.each([
    { name: 'passes', result: 'success', outcome: 'passed', verdict: ': passed in' },
    { name: 'fails', result: 'failure', outcome: 'failed', verdict: ': failed in' },
  ])('that $name', ({ name, result, outcome, verdict }) => {
    const text = () => downloads.read(`${name}/docker-test-profile.json`);
    const profile = () => parseProfile(text());

    test('ends each step as it would without us', () => {
      const { steps, log, ...whole } = run.job(name);
      expect({ result: whole.result, steps }, log).toMatchObject({
        result,
        steps: { lint: 'success', build: 'success', up: 'success', other: 'success', test: result },
      });
      expect(log).toContain('other action loaded 0 hooks');
    });

    test('reports every step, and each call in its own', () => {
      const { job_steps: steps = [], tests, shared } = profile();
      const calls = [...tests, ...shared].flatMap((entry) => entry.calls);
      const found = steps.map(({ id, name: shown, start_s: start, duration_s }) => {
        // A step that the sampler missed starts with its first call, where the sum for the step before may round up.
        const own = calls.filter(({ start_s, stream }) => {
          const at = Number(start_s) + ROUNDING_S;
          return !stream && at >= start && at < start + duration_s;
        });
        return [shown ?? id, own.map(({ operation }) => operation)];
      });
      expect(found).toEqual([
        ['lint', []],
        ['Build the image', ['compose build']],
        ['up', ['compose up']],
        ['other', ['ps']],
        ['test', ['compose exec', 'compose exec']],
        ['Run docker compose down --rmi local', ['compose down']],
      ]);
      expect(steps.filter(({ unrelated }) => unrelated)).toMatchObject([{ id: 'lint', name: null }]);
    });

    test('has its tests, its build and its container', () => {
      expect(profile()).toMatchObject({
        tests: [{ name: 'a.test.mjs::runs', outcome, call_count: 1 }],
        builds: [{ service: 'app' }],
        containers: [{ service: 'app', left_behind: false }],
      });
    });

    test("finds the sleep at the workflow's line, and not the one that has nothing to do with docker", () => {
      expect(profile().findings.filter(({ rule }) => rule === 'fixed-sleep')).toMatchObject([
        { location: placeOf(workspace, WORKFLOW, `sleep 1.${name.length}`), related: [] },
      ]);
    });

    test('writes the summary', () => {
      expect(run.job(name).summary).toContain(verdict);
      expect(run.job(name).summary).toMatch(/Time by step[^#]*`lint`.*Neither docker nor tests/);
    });

    test("masks a step's own secret", () => expect(text()).not.toContain(SECRET));
  });
});

describe.skipIf(lacks('docker'))('a job with services', () => {
  const [network, container] = [`github_network_${makeName()}`, makeName()];
  afterAll(() => {
    docker('rm', '--force', container);
    docker('network', 'rm', network);
  });

  test('covers them from their start, finds a late health check, and leaves them out of another job', async () => {
    docker('network', 'create', network);
    const health = ['--health-cmd', 'true', '--health-interval', '2s'];
    docker(
      'create',
      '--name',
      container,
      '--network',
      network,
      '--network-alias',
      'db',
      ...health,
      TEST_IMAGE,
      'sleep',
      '600',
    );
    docker('start', container);
    while (docker('inspect', '--format', '{{.State.Health.Status}}', container) !== 'healthy') await sleep(200);

    const workflow = `jobs:\n  test:\n    services:\n      db:\n        image: ${TEST_IMAGE}\n`;
    const job = await startJob(createWorkspace({ [WORKFLOW]: workflow }), { inputs: { 'job-network': network } });
    await job.run('query', `docker exec ${container} true`);
    const { profile, summary } = await job.finish('success');
    expect(profile.containers).toMatchObject([
      {
        service: 'db',
        image: TEST_IMAGE,
        ready_by: 'health',
        time_to_ready_s: expect.toSatisfy((s: number) => s >= 2),
      },
    ]);
    expect(profile.findings[0]).toMatchObject({ rule: 'health-interval', location: `${WORKFLOW}:4` });
    expect(profile.summary.time_by_cause?.startup_s).toBeGreaterThanOrEqual(2);
    expect(summary).toContain('Starting the services');

    const otherJob = await startJob(createWorkspace(), { inputs: { 'upload-artifact': 'false' } });
    await otherJob.run('query', 'docker --version');
    expect((await otherJob.finish('success')).profile.containers).toEqual([]);
  });
});

describe.skipIf(lacks('docker'))('the job action', () => {
  const CALL = 'DOCKER_TEST_NAME=asks docker --version';

  test("counts the calls of the main action inside it once, in each of the two reports, and no parallel step's in its own", async () => {
    const workspace = createWorkspace();
    const job = await startJob(workspace);
    await job.run('before', 'docker ps --quiet --filter label=before');
    const until = (file: string) => `until [ -e ${file} ]; do /bin/sleep 0.05; done`;
    const [inner] = await Promise.all([
      runAction(workspace, { inputs: { run: `${CALL}; touch a; ${until('b')}` }, env: job.environmentFor('inner') }),
      job.run('beside', `${until('a')}; docker ps --quiet --filter label=beside; touch b`),
    ]);
    const outer = await job.finish('success');
    expect([inner.outputs['docker-calls'], inner.profile.tests.length]).toEqual(['1', 1]);
    expect(outer.profile.summary).toMatchObject({ total_calls: 3, total_tests: 1 });
  });

  test.for([
    { ofJob: 'auto', ofStep: 'none', recorders: [], inStep: [], inJob: ['version'] },
    { ofJob: 'auto', ofStep: 'cli', recorders: ['cli'], inStep: ['version'], inJob: ['version'] },
    { ofJob: 'none', ofStep: 'cli', recorders: ['cli'], inStep: ['version'], inJob: [] },
  ])('with `record: $ofJob` leaves a main action its own `record: $ofStep`', async ({ ofJob, ofStep, ...expected }) => {
    const workspace = createWorkspace();
    const job = await startJob(workspace, { inputs: { record: ofJob } });
    const inputs = { run: 'docker version', record: ofStep };
    const inner = await runAction(workspace, { inputs, env: job.environmentFor('inner') });
    const outer = await job.finish('success');
    expect({
      recorders: inner.profile.run.recorders,
      inStep: callsOf(inner.profile).map(({ operation }) => operation),
      inJob: callsOf(outer.profile).map(({ operation }) => operation),
    }).toEqual(expected);
  });

  test.skipIf(lacks('python'))('has each test once, as has a main action with its own hooks inside it', async () => {
    const workspace = createWorkspace({
      'a.test.mjs': PROJECT['a.test.mjs'],
      'test_a.py': "import subprocess\n\ndef test_a():\n    subprocess.run(['docker', 'version'])\n",
    });
    const job = await startJob(workspace);
    const run = `CHECK='docker version' node --test a.test.mjs; ${toolPath('python')} -m pytest`;
    const inner = await runAction(workspace, { inputs: { run, record: 'all' }, env: job.environmentFor('inner') });
    for (const { profile } of [inner, await job.finish('success')]) {
      expect(profile.tests.map(({ name, call_count }) => [name, call_count]).sort()).toEqual([
        ['a.test.mjs::runs', 1],
        ['test_a.py::test_a', 1],
      ]);
      expect(profile.summary.total_calls).toBe(2);
    }
  });

  test('names the steps from the workflow file, and reports a cancelled job', async () => {
    const workflow = `jobs:\n  test:\n    steps:\n      - name: Ask <docker>\n        run: ${CALL}\n`;
    const job = await startJob(createWorkspace({ [`app/${WORKFLOW}`]: workflow }), { inputs: { 'github-token': '' } });
    await job.run('__run', CALL);
    const { profile, summary, exitCode } = await job.finish('cancelled');
    expect(profile.job_steps).toMatchObject([{ id: '__run', name: 'Ask <docker>' }]);
    expect([exitCode, summary]).toEqual([0, expect.stringContaining(': cancelled after')]);
  });

  test('follows steps that overlap, one that times out, and a container action', async () => {
    const name = makeName();
    const hang = `docker run --rm --init --network=none --name ${name} ${TEST_IMAGE} sh -c 'echo up; sleep 600'`;
    cleanUpLater(() => void spawnSync(toolPath('docker'), ['rm', '--force', name]));
    const workspace = createWorkspace();
    const job = await startJob(workspace);
    const folder = job.main.exported.DOCKER_TEST_PROFILE_JOB ?? '';
    const readJournal = () => parseJournal(readFileSync(`${folder}/journal`, 'utf8').split('\n'));
    const waitForLine = async (isIt: (line: JournalLine) => boolean) => {
      while (!readJournal().some(isIt)) await sleep(100);
    };

    const hung = job.begin('hung', `${hang}\necho never`);
    await hung.waitForOutput('up');
    await job.run('beside', 'docker ps --quiet --filter label=beside');
    const lastCall = readJournal().findLast((line) => line.k === 'exec')?.t ?? NaN;
    await waitForLine((line) => line.k === 'sample' && line.t > lastCall + 1.1);
    // The runner signals only the step's own process.
    hung.child.kill('SIGTERM');
    await hung.result;

    // It rewrites the paths in a container action's variables, and starts docker without our shims.
    const env = {
      GITHUB_ACTION: 'action',
      DOCKER_TEST_PROFILE_JOB: folder.replace(job.runnerTemp, '/github/runner_temp'),
    };
    const action = startProcess(toolPath('docker'), ['exec', name, 'sleep', '600'], { cwd: workspace.root, env });
    await waitForLine((line) => line.k === 'step' && line.name === 'action');
    action.child.kill('SIGKILL');
    await job.run('down', `docker rm --force ${name}`);

    const { profile } = await job.finish('failure');
    const steps = (profile.job_steps ?? []).map(({ id, start_s, duration_s }) => ({ id, end: start_s + duration_s }));
    expect(steps.map(({ id }) => id)).toEqual(['hung', 'beside', 'action', 'down']);
    const calls = callsOf(profile);
    expect(
      calls.map(({ operation, job_step, unfinished, stream }) => [operation, job_step, unfinished, stream]),
    ).toEqual([
      ['run', 'hung', true, undefined],
      ['ps', 'beside', undefined, undefined],
      ['rm', 'down', undefined, undefined],
    ]);
    const ends = [
      calls[1]?.start_s,
      Number(calls[0]?.start_s) + Number(calls[0]?.duration_s),
      steps[0]?.end,
      steps[2]?.end,
    ];
    expect(ends).toEqual(ends.toSorted((a, b) => Number(a) - Number(b)));
  });

  test("leaves a step its own BASH_ENV and a silent start, also once the recorder's process is killed", async () => {
    const workspace = createWorkspace({ 'own.sh': 'GREETING=hello' });
    const job = await startJob(workspace, { env: { BASH_ENV: '$GITHUB_WORKSPACE/own.sh' } });
    process.kill(parseInt(job.main.state.runner ?? ''), 'SIGKILL');
    const step = await job.run('greet', 'set -u; docker --version >/dev/null; echo "$GREETING ${BASH_ENV##*/}"');
    expect(step).toMatchObject({ exitCode: 0, stdout: 'hello own.sh\n', stderr: '' });
    expect(await job.finish('success')).toMatchObject({
      exitCode: 0,
      warnings: expect.arrayContaining([expect.stringContaining('killed the process that records')]),
    });
  });

  test('fails for a bad input, and then records nothing', async () => {
    const job = await startJob(createWorkspace(), { inputs: { run: 'make' } });
    expect(job.main).toMatchObject({ exitCode: 1, errors: [expect.stringContaining('main action')], state: {} });
    expect(await job.finish('failure')).toMatchObject({ exitCode: 0, summary: '' });
  });
});
