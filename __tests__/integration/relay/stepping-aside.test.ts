import { createHash } from 'node:crypto';
import net from 'node:net';
import { describe, expect, it } from 'vitest';
import { runCli } from '../../support/cli.js';
import type { Environment } from '../../support/environment.js';
import { answerOk, listen, startFakeEngine } from '../../support/relay.js';
import { problemsOf } from '../../support/suites.js';
import { createWorkspace, type Files } from '../../support/workspace.js';

async function run(record: string, env: Environment, files: Files = {}) {
  const project = createWorkspace(files);
  const args = ['run', '--record', record, '--', 'sh', '-c', 'printf %s "$DOCKER_HOST" >host'];
  const { exitCode, profile } = await runCli(project, args, {
    env: { HOME: project.root, DOCKER_CONFIG: undefined, DOCKER_CONTEXT: undefined, ...env },
  });
  expect(exitCode).toBe(0);
  const relayed = (profile.run.recorders as string[]).includes('api');
  return { host: project.read('host'), relayed, reason: problemsOf(profile)['api-off'] };
}

function currentContext(Host: string): Files {
  const folder = createHash('sha256').update('mine').digest('hex');
  return {
    '.docker/config.json': '{"currentContext": "mine"}',
    [`.docker/contexts/meta/${folder}/meta.json`]: JSON.stringify({ Endpoints: { docker: { Host } } }),
  };
}

async function loopbackHost(scheme: string): Promise<string> {
  const server = net.createServer(answerOk);
  await listen(server, { host: '127.0.0.1', port: 0 });
  return `${scheme}://127.0.0.1:${(server.address() as net.AddressInfo).port}`;
}

const fakeHost = async (serve = answerOk) => `unix://${await startFakeEngine(serve)}`;
const leftAlone = (host: string, reason: string) => ({ host, relayed: false, reason: expect.stringContaining(reason) });

describe('the relay steps aside, and says why,', () => {
  it.for(['tcp', 'ssh'])('for a host that is reached over %s', async (scheme) => {
    const host = await loopbackHost(scheme);
    expect(await run('api', { DOCKER_HOST: host })).toEqual(leftAlone(host, `over ${scheme}`));
  });

  it('for such a host in the current context', async () => {
    const files = currentContext(await loopbackHost('ssh'));
    expect(await run('api', { DOCKER_HOST: '', DOCKER_CONTEXT: '' }, files)).toEqual(leftAlone('', 'over ssh'));
  });

  it('for tc.host', async () => {
    const host = await fakeHost();
    const files = { '.testcontainers.properties': `tc.host=${await loopbackHost('tcp')}\n` };
    expect(await run('api', { DOCKER_HOST: host }, files)).toEqual(leftAlone(host, 'tc.host'));
  });

  it('for a docker.host that our DOCKER_HOST would overrule', async () => {
    const properties = `docker.host = ${await loopbackHost('tcp')}\n`;
    const files = { ...currentContext(await fakeHost()), '.testcontainers.properties': properties };
    expect(await run('api', { DOCKER_HOST: undefined }, files)).toEqual(leftAlone('', 'docker.host'));
  });

  it('when its self-test fails', async () => {
    const host = await fakeHost((socket) => socket.destroy());
    expect(await run('api', { DOCKER_HOST: host })).toEqual(leftAlone(host, 'could not be reached'));
  });
});

describe('the relay runs', () => {
  it("for the current context's socket, whatever is commented out for Testcontainers", async () => {
    const host = await fakeHost();
    const properties = `#tc.host=elsewhere\ntc.host=\ndocker.host=${host.replace(':', '\\:')}\n`;
    const files = { ...currentContext(host), '.testcontainers.properties': properties };
    expect(await run('api', { DOCKER_HOST: undefined }, files)).toMatchObject({ relayed: true, reason: undefined });
  });

  it('under `record: auto` only for a project that uses an SDK', async () => {
    const env = { DOCKER_HOST: await fakeHost() };
    const marker = { 'pyproject.toml': '[tool.pytest.ini_options]\nmarkers = ["docker"]\n' };
    expect(await run('auto', env, marker)).toEqual({ host: env.DOCKER_HOST, relayed: false, reason: undefined });
    const withSdk = await run('auto', env, { 'requirements.txt': 'docker\n' });
    expect(withSdk).toMatchObject({ relayed: true, host: expect.stringMatching(/^unix:.*docker\.sock$/) });
  });
});
