import { describe, expect, it } from 'vitest';
import { runAction } from '../../support/action.js';
import { runCli } from '../../support/cli.js';
import { callsOf, everythingPublished } from '../../support/published.js';
import { containerEnvironment, labelsByOwner, problemsOf, suiteProject } from '../../support/suites.js';
import { lacks, toolPath } from '../../support/tools.js';
import { createWorkspace } from '../../support/workspace.js';

// Nothing about the word says that it is a secret, so masking cannot be what keeps it out.
const WORD = 'marmalade';
const SENDS_SECRETS = `
const fs = require('node:fs');
const { docker, startBox } = require('./engine.cjs');
const word = fs.readFileSync('word', 'utf8');
docker.modem.headers = { Authorization: word, 'X-Registry-Auth': word, 'X-Registry-Config': word };
(async () => {
  const box = await startBox({ Env: ['FLAVOUR=' + word] });
  const exec = await box.exec({ Cmd: ['env'], Env: ['ALSO=' + word], AttachStdout: true });
  await (await exec.start({ hijack: true })).toArray();
  await box.inspect();
  await docker.listContainers({ filters: { label: [word] } });
  await box.remove({ force: true });
  const journal = process.env.DOCKER_HOST.replace('unix://', '').replace('docker.sock', 'journal');
  fs.copyFileSync(journal, 'journal');
})();
`;

// These values do not look generated, so only the names of their variables give them away.
const REUSES_PASSWORDS = `
const { startBox } = require('./engine.cjs');
(async () => {
  const box = await startBox({ Env: ['DB_PASSWORD=hunter2', 'FLOWER=tulip3'] });
  await box.exec({ Cmd: ['true'], Env: ['QUEUE_URL=amqp://app:daisy7@queue'] });
  await box.exec({ Cmd: ['echo', 'hunter2', 'daisy7', 'tulip3'] });
  await box.remove({ force: true });
})();
`;

describe.skipIf(lacks('docker'))('what the relay records', () => {
  it('holds no body, query or header, in the journal or in any output', async () => {
    const project = suiteProject('dockerode').write({ 'main.cjs': SENDS_SECRETS, word: WORD });
    const inputs = { run: 'node main.cjs', record: 'all' };
    const result = await runAction(project, { inputs, env: containerEnvironment() });
    expect(result.exitCode, result.stdout + result.stderr).toBe(0);
    expect(labelsByOwner(result.profile)).toEqual({
      'outside any test': ['create', 'start', 'exec', 'exec', 'inspect', 'ps', 'rm'],
    });
    expect(project.read('journal')).toContain('/containers/create');
    expect(project.read('journal') + everythingPublished(result)).not.toContain(WORD);
  });

  it("masks a password from a container's or an exec's Env in later commands", async () => {
    const project = suiteProject('dockerode').write({ 'main.cjs': REUSES_PASSWORDS });
    const result = await runAction(project, {
      inputs: { run: 'node main.cjs', record: 'all' },
      env: containerEnvironment(),
    });
    expect(result.exitCode, result.stdout + result.stderr).toBe(0);
    expect(everythingPublished(result)).toContain('echo *** *** tulip3');
    expect(everythingPublished(result)).not.toMatch(/hunter2|daisy7/);
  });

  it('counts a CLI call once, however it gets to the relay', async () => {
    const docker = toolPath('docker');
    const project = createWorkspace({
      'run.sh': `#!/bin/sh -e
docker ps --quiet --filter label=shimmed
docker -H "$DOCKER_HOST" ps --quiet --filter label=with-host
node -e "child_process.execFileSync('${docker}', ['ps', '--quiet', '--filter', 'label=by-path'])"
${docker} volume ls --quiet
`,
    });
    const { exitCode, profile } = await runCli(project, ['run', '--record', 'all', '--', './run.sh']);
    expect(exitCode).toBe(0);
    // Only the relay sees the last, which is two requests.
    expect(labelsByOwner(profile)).toEqual({
      'outside any test': ['shimmed', 'with-host', 'by-path', 'ping', 'volume ls'],
    });
  });

  it('gives the setting when containers come from a client that passes it by', async () => {
    const script = `${toolPath('docker')} run --rm --network=none --label "$LABEL" "$IMAGE" true`;
    const env = containerEnvironment();
    const { profile, stdout, stderr } = await runCli(createWorkspace(), ['run', '--', 'sh', '-c', script], { env });
    expect([callsOf(profile), profile.containers]).toEqual([[], []]);
    expect(problemsOf(profile)['unexplained-containers']).toContain('`record: all`');
    expect(stdout + stderr).toContain('no recorded call explains');
  });
});

describe.skipIf(lacks('docker'))("buildx's builder", () => {
  it.for([
    ['through the shim', 'all', 'docker buildx inspect >seen'],
    ['without the cli recorder', 'api', 'docker buildx inspect >seen'],
    ['past the shim', 'all', 'docker buildx inspect >seen; "$REAL_DOCKER" buildx inspect'],
  ] as const)('stays selected after a call %s', async ([, record, script]) => {
    const project = createWorkspace();
    const env = { BUILDX_CONFIG: project.path('buildx'), REAL_DOCKER: toolPath('docker') };
    const run = (recorders: string, command: string) =>
      runCli(project, ['run', '--record', recorders, '--', 'sh', '-ec', command], { env });
    // It is never booted, so no image is pulled.
    const created = await run('none', 'docker buildx create --name mine --driver docker-container --use');
    expect(created.exitCode, created.stderr).toBe(0);
    const before = project.read('buildx/current');
    expect(before).toContain('mine');
    expect((await run(record, script)).exitCode).toBe(0);
    expect(project.read('seen')).toMatch(/^Name: +mine/);
    expect(project.read('buildx/current')).toBe(before);
  });
});
