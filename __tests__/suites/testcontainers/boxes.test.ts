import { getContainerRuntimeClient, type StartedTestContainer } from 'testcontainers';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { box, startBox } from './box.js';

// Types take up lines here that the code that runs does not have.
interface Shared {
  container?: StartedTestContainer;
}
const shared: Shared = {};

beforeAll(async () => {
  shared.container = await startBox();
});

afterAll(async () => {
  await shared.container?.stop();
});

it('execs', async () => {
  const result = await shared.container?.exec(['echo', 'hello']);
  expect(result?.output).toBe('hello\n');
});

it('boots its own', async () => {
  const own = await startBox();
  await own.stop();
});

it('mounts the socket as Ryuk does', async () => {
  const source = (await getContainerRuntimeClient()).info.containerRuntime.remoteSocketPath;
  const standIn = await box()
    .withBindMounts([{ source, target: '/var/run/docker.sock' }])
    .start();
  const { output } = await standIn.exec(['stat', '-c', '%F', '/var/run/docker.sock']);
  console.log(`Ryuk gets the ${output.trim()} ${source}`);
  await standIn.stop();
});
