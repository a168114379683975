const { once } = require('node:events');
const { after, test } = require('node:test');
const docker = new (require('dockerode'))();

let box;
let exported;

test('waits for a line', async () => {
  const Cmd = ['sh', '-c', 'head -c 9000000 /dev/zero >/tmp/big; sleep 1; echo ready; sleep 900'];
  const options = { Labels: { [process.env.LABEL]: '' }, HostConfig: { NetworkMode: 'none' } };
  box = await docker.createContainer({ Image: process.env.IMAGE, Cmd, ...options });
  await box.start();
  const logs = await box.logs({ follow: true, stdout: true });
  await once(logs, 'data');
  logs.destroy();
});

test('leaves an export unread', async () => {
  exported = await box.export();
});

test('computes', () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000));

after(async () => {
  exported.destroy();
  await box.remove({ force: true });
});
