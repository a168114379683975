import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { cleanUpLater } from '../../support/cleanup.js';
import { runProcess } from '../../support/process.js';
import { docker, startBox, uniqueName } from '../../support/pytest.js';
import { engineSocket, exchange, startFakeEngine, startRelay } from '../../support/relay.js';
import { lacks, toolPath } from '../../support/tools.js';
import { createWorkspace } from '../../support/workspace.js';

const MEGABYTE = 1 << 20;
/** Well below the 200 that pass. Garbage that Node has not collected yet takes some. */
const FLAT_MEGABYTES = 100;

/** Writes until the reader stops taking more, and returns how much it took. */
async function fillBuffers(socket: net.Socket): Promise<number> {
  const piece = Buffer.alloc(10_000);
  const write = () => new Promise((resolve) => socket.write(piece, () => resolve(true)));
  let sent = 0;
  while (await Promise.race([write(), delay(200, false)])) sent += piece.length;
  return sent;
}

async function digest(chunks: AsyncIterable<Buffer>) {
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const chunk of chunks) {
    hash.update(chunk);
    bytes += chunk.length;
  }
  return { bytes, sha256: hash.digest('hex') };
}

/** Reads late, so that a relay without back-pressure would have to hold the image. */
async function save(socketPath: string, image: string, readAfterMs: number) {
  const [response] = await once(http.get({ socketPath, path: `/images/${image}/get`, agent: false }), 'response');
  await delay(readAfterMs);
  // Only the files' contents are compared, since the engine stamps each archive with the time of its making.
  const tar = spawn('tar', ['-xOf', '-']);
  response.pipe(tar.stdin);
  return digest(tar.stdout);
}

describe.skipIf(lacks('docker'))('the relay before a real engine', () => {
  async function shell(script: string, folder = createWorkspace()) {
    const result = await runProcess('bash', ['--norc', '-eo', 'pipefail', '-c', script], { cwd: folder.root });
    expect(result.exitCode, result.stderr).toBe(0);
  }

  it("passes an exec's binary stdin, its half-close, and the output that follows", async () => {
    const relay = await startRelay(engineSocket());
    const input = Buffer.concat([Buffer.from('GET /info HTTP/1.1\r\n\r\n'), randomBytes(4 * MEGABYTE)]);
    const folder = createWorkspace({ input });
    const exec = `${toolPath('docker')} -H unix://${relay.socket} exec -i ${startBox()}`;
    await shell(`${exec} sh -c 'cat >/tmp/all; cat /tmp/all' <input >output; cmp input output`, folder);
    const operations = relay.journal().flatMap(({ operation }) => operation ?? []);
    expect(operations.filter((operation) => operation === 'exec')).toHaveLength(3);
    expect(operations).not.toContain('info');
  });

  it('passes the import and the save of a 200 MB image in flat memory', async () => {
    const relay = await startRelay(engineSocket());
    const idle = relay.peakMegabytes();
    const image = `${uniqueName()}:1`;
    const folder = createWorkspace({ noise: randomBytes(MEGABYTE + 1) });
    const upload = `tar -c big | ${toolPath('docker')} -H unix://${relay.socket} import - ${image}`;
    await shell(`cat ${'noise '.repeat(200)}>big; ${upload}`, folder);
    cleanUpLater(() => void docker('rmi', image));

    const [direct, relayed] = await Promise.all([save(engineSocket(), image, 0), save(relay.socket, image, 1000)]);
    expect(direct.bytes).toBeGreaterThan(200 * MEGABYTE);
    expect(relayed).toEqual(direct);
    expect(relay.peakMegabytes() - idle).toBeLessThan(FLAT_MEGABYTES);
  });
});

describe('the relay before an engine that misbehaves', () => {
  it('passes what is not HTTP, and goes on recording other connections', async () => {
    const relay = await startRelay(await startFakeEngine((socket) => socket.pipe(socket)));
    const badChunk = 'POST /build HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n-5\r\nabcdefgh';
    for (const bytes of [randomBytes(MEGABYTE), Buffer.from(badChunk), Buffer.from('GET /info HTTP/1.1\r\n\r\n')]) {
      expect((await exchange(relay.socket, bytes)).equals(bytes)).toBe(true);
    }
    await relay.stop();
    expect(relay.journal()).toContainEqual(expect.objectContaining({ operation: 'info' }));
  });

  it.for([
    ['before', true],
    ['after', false],
  ])('delivers the last output of a command whose stdin comes %s its end', async ([, early]) => {
    let accept: (socket: net.Socket) => void;
    const accepted = new Promise<net.Socket>((resolve) => (accept = resolve));
    const relay = await startRelay(await startFakeEngine((socket) => accept(socket)));
    const client = net.connect({ path: relay.socket, allowHalfOpen: true });
    const engine = await accepted;
    if (early) client.write(Buffer.alloc(MEGABYTE / 8));
    const sent = await fillBuffers(engine);
    await once(engine.destroy(), 'close');
    await new Promise((resolve) => client.write('stdin', resolve));
    // Only to let a relay that would lose the output do so.
    await delay(100);
    let received = 0;
    client.on('data', (chunk: Buffer) => (received += chunk.length)).on('error', () => undefined);
    await new Promise((resolve) => client.once('end', resolve).once('close', resolve));
    client.destroy();
    expect(received).toBeGreaterThanOrEqual(sent);
  });

  it('closes the connection when the engine is gone, and stays up', async () => {
    const engine = await startFakeEngine((socket) => socket.destroy());
    const relay = await startRelay(engine);
    fs.rmSync(engine);
    for (let attempt = 0; attempt < 2; attempt++) {
      const client = net.connect(relay.socket);
      await once(client, 'connect');
      expect(await client.toArray()).toEqual([]);
    }
  });

  it("ends the engine's stream when its client goes away", async () => {
    let onClose: (closed: true) => void;
    const closed = new Promise((resolve) => (onClose = resolve));
    const engine = await startFakeEngine((socket) => {
      const ticks = setInterval(() => socket.write('tick'), 5);
      socket.on('error', () => undefined);
      socket.once('close', () => {
        clearInterval(ticks);
        onClose(true);
      });
    });
    const client = net.connect((await startRelay(engine)).socket);
    await once(client, 'data');
    client.destroy();
    expect(await closed).toBe(true);
  });
});
