import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import net from 'node:net';
import { describe, expect, it } from 'vitest';
import { runCli } from '../../support/cli.js';
import type { Environment } from '../../support/environment.js';
import { answerOk, listen, startFakeEngine } from '../../support/relay.js';
import { problemsOf } from '../../support/suites.js';
import { createWorkspace, type Files } from '../../support/workspace.js';

const GO_SDK = { 'go.mod': 'require github.com/testcontainers/testcontainers-go v0.30.0' };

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

  it('under `record: auto`, but is named in DOCKER_HOST only for an SDK that has no hook', async () => {
    const env = { DOCKER_HOST: await fakeHost() };
    const hooked = { 'requirements.txt': 'docker\n', 'package.json': '{"dependencies": {"dockerode": "4"}}' };
    expect(await run('auto', env, hooked)).toEqual({ host: env.DOCKER_HOST, relayed: true, reason: undefined });
    const withSdk = await run('auto', env, GO_SDK);
    expect(withSdk).toMatchObject({ relayed: true, host: expect.stringMatching(/^unix:.*docker\.sock$/) });
  });

  it.skipIf(!existsSync('/var/run/docker.sock'))(
    'but is not named where a client could be using either of two engines',
    async () => {
      const files = { ...currentContext(await fakeHost()), ...GO_SDK };
      const result = await run('auto', { DOCKER_HOST: undefined }, files);
      expect(result).toEqual({ host: '', relayed: true, reason: expect.stringContaining('not the default socket') });
    },
  );
});
