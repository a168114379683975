// What depends most on the engine. scripts/test.sh repeats this file on the containerd store and on the older engine.
import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { cleanUpLater } from '../support/cleanup.js';
import { runCli } from '../support/cli.js';
import type { ProfileFile } from '../support/profile.js';
import { docker } from '../support/pytest.js';
import { containerEnvironment, operationsOf } from '../support/suites.js';
import { lacks, TEST_IMAGE, toolPath } from '../support/tools.js';
import { createWorkspace, type Files } from '../support/workspace.js';

const PLAIN = '--network=none --label="$LABEL"';
const BOX = { image: TEST_IMAGE, pull_policy: 'never', network_mode: 'none', labels: ['${LABEL}'] };
const DOCKERFILE = `FROM ${TEST_IMAGE}\nLABEL built=here\n`;
const FOREIGN = process.arch === 'arm64' ? 'amd64' : 'arm64';

/** The script may tag one image as `$LABEL`, which is removed afterwards. */
async function profileOf(script: string, files: Files = {}): Promise<ProfileFile> {
  // Last in, first out: the containers go before the image.
  cleanUpLater(() => void spawnSync(toolPath('docker'), ['rmi', env.LABEL]));
  const env = containerEnvironment();
  const args = ['run', '--record', 'all', '--', 'bash', '-ec', script];
  const result = await runCli(createWorkspace(files), args, { env: { ...env, COMPOSE_PROJECT_NAME: env.LABEL } });
  expect(result.exitCode, result.stderr).toBe(0);
  return result.profile;
}

function compose(services: object): Files {
  return { 'compose.yaml': JSON.stringify({ services }) };
}

function findingOf({ findings }: ProfileFile, rule: string) {
  return findings.find((finding) => finding.rule === rule);
}

function isEngine25OrLater(): boolean {
  return Number.parseInt(docker('version', '--format', '{{.Server.Version}}')) >= 25;
}

describe.skipIf(lacks('docker', 'docker-compose', 'python'))('on this engine', () => {
  it('build, run, exec and a stop that sits out its grace period', async () => {
    const profile = await profileOf(
      `docker build --tag "$LABEL" .
       box=$(docker run --detach ${PLAIN} "$LABEL" sleep 900)
       docker exec "$box" sleep 0.2
       docker stop -t 1 "$box"
       docker rm "$box"`,
      { Dockerfile: DOCKERFILE },
    );
    expect(profile.shared.flatMap(operationsOf)).toEqual(['build', 'run', 'exec', 'stop', 'rm']);
    expect(profile.shared[0]?.calls[2]?.duration_s).toBeGreaterThan(0.2);
    expect(profile.containers).toMatchObject([
      { architecture: profile.run.engine_arch, killed: true, left_behind: false },
    ]);
    // On a busy machine the build is rightly named as a large cost too.
    const findings = profile.findings.filter(({ rule }) => rule !== 'large-cost');
    expect(findings).toMatchObject([{ rule: 'stop-timeout', saving_s: 1 }]);
  });

  it('a last `compose up` that waits for a health check, and stops the service itself', async () => {
    const hasStartInterval = isEngine25OrLater();
    const timing = hasStartInterval ? { interval: '1m', start_interval: '2s' } : { interval: '2s' };
    const healthcheck = { test: ['CMD', 'true'], start_period: '1m', ...timing };
    const profile = await profileOf(
      'docker compose up --exit-code-from tests',
      compose({
        db: { ...BOX, command: ['sleep', '900'], stop_grace_period: '1s', healthcheck },
        tests: { ...BOX, command: ['true'], depends_on: { db: { condition: 'service_healthy' } } },
      }),
    );
    expect(profile.summary.total_docker_s).toBeGreaterThan(3);
    expect(profile.containers).toHaveLength(2);
    expect(findingOf(profile, 'stop-timeout')).toMatchObject({ saving_s: 1 });
    expect(findingOf(profile, 'health-interval')?.fix).toContain(
      hasStartInterval ? '--health-start-interval 200ms' : '--health-interval 200ms',
    );
  });

  it('`docker run` of an image that compose built', async ({ skip }) => {
    skip(!isEngine25OrLater(), "compose cannot build with the older engine's buildx");
    const profile = await profileOf(
      `docker compose build
       docker image inspect "$LABEL" | grep com.docker.compose.project
       DOCKER_TEST_NAME=runs docker run --rm ${PLAIN} "$LABEL" true`,
      { ...compose({ app: { image: '${LABEL}', build: '.' } }), Dockerfile: DOCKERFILE },
    );
    expect(profile.containers).toMatchObject([{ owner: 'runs' }]);
  });

  it('a tag that holds another platform than before, or several', async () => {
    const hasSeveral = docker('info', '--format', '{{.DriverStatus}}').includes('containerd');
    const platforms = hasSeveral ? 'linux/amd64,linux/arm64' : `linux/${FOREIGN}`;
    const profile = await profileOf(
      `docker tag "$IMAGE" "$LABEL"
       docker create ${PLAIN} "$LABEL" true
       docker build --platform ${platforms} --tag "$LABEL" .
       docker create ${PLAIN} --platform linux/${FOREIGN} "$LABEL" true`,
      { Dockerfile: 'FROM scratch\nCOPY Dockerfile /\n' },
    );
    expect(profile.containers.map(({ architecture }) => architecture)).toEqual([profile.run.engine_arch, FOREIGN]);
    expect(findingOf(profile, 'emulation')).toBeDefined();
  });

  it("an SDK's requests", async () => {
    const profile = await profileOf(`${toolPath('python')} run.py`, {
      'run.py': `import os, docker
box = docker.from_env().containers.run(
    os.environ["IMAGE"], "sleep 0.3", detach=True, network_mode="none", labels=[os.environ["LABEL"]])
box.wait()
box.remove()
`,
    });
    expect(profile.shared.flatMap(operationsOf)).toEqual(expect.arrayContaining(['create', 'start', 'wait', 'rm']));
    expect(profile.summary.total_docker_s).toBeGreaterThan(0.2);
    expect(profile.containers).toMatchObject([{ image: TEST_IMAGE, left_behind: false }]);
  });
});
