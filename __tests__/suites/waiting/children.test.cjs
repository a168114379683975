const { exec, execSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const { promisify } = require('node:util');

test('blocks', () => void execSync('docker logs -f label=blocking 0.4'));

test('is called back', () => promisify(exec)('docker logs -f label=callback 0.4'));

test('awaits the end', () => once(spawn('docker', ['run', 'label=awaited', '0.4']), 'close'));

test('goes on', async () => {
  const server = spawn('docker', ['run', 'label=killed', '60']);
  await sleep(500);
  server.kill();
  await once(server, 'close');
});

// Playwright runs its `webServer` in this way: under a shell, in a process group that it kills after its workers end.
test('serves its workers', async () => {
  const server = spawn('docker run label=web-server 60; true', { shell: true, detached: true });
  await once(spawn('/bin/sleep', ['0.6']), 'close');
  process.kill(-server.pid, 'SIGKILL');
  await once(server, 'close');
});

test('waits for a line', async () => {
  const follower = spawn('docker', ['logs', '-f', 'label=stays-until-ready', '0.4']);
  await once(follower.stdout, 'data');
  follower.kill();
});

let hung;
test('times out', { timeout: 1000 }, () => once((hung = spawn('docker', ['run', 'label=hung', '60'])), 'close'));

test('cleans up', async () => {
  await sleep(500);
  hung.kill();
});
