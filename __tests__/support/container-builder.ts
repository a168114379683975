// A builder in a container, for buildx's real `docker-container` driver. BuildKit's image cannot be pulled here, so
// the container's `buildctl` leads to the engine's own BuildKit, and the run gets an engine that refuses `/grpc`.
import { once } from 'node:events';
import { request } from 'node:http';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { cleanUpLater } from './cleanup.js';
import { docker, uniqueName } from './pytest.js';
import { TEST_IMAGE } from './tools.js';
import { createWorkspace } from './workspace.js';

function join(one: Socket, other: Socket): void {
  one.on('error', () => other.destroy()).pipe(other);
  other.on('error', () => one.destroy()).pipe(one);
}

/** The suite makes it a builder with `docker buildx create --name "$BUILDER" --driver docker-container`. */
export async function startContainerBuilder(): Promise<Record<string, string>> {
  const socketPath = docker('context', 'inspect', '--format', '{{.Endpoints.docker.Host}}').replace('unix://', '');
  const buildkit = createServer((client) => {
    request({ socketPath, method: 'POST', path: '/grpc', headers: { Connection: 'Upgrade', Upgrade: 'h2c' } })
      .on('upgrade', (_, socket, head) => {
        socket.unshift(head);
        join(client, socket);
      })
      .end();
  });
  const engine = createServer({ allowHalfOpen: true }, (client) =>
    client.once('data', (first) => {
      client.pause().unshift(first);
      if (first.includes('/grpc ')) client.destroy();
      else join(client, connect({ path: socketPath, allowHalfOpen: true }));
    }),
  );
  const [folder, name] = [createWorkspace(), uniqueName()];
  await Promise.all(
    [buildkit.listen(0, '127.0.0.1'), engine.listen(folder.path('sock'))].map((it) => once(it, 'listening')),
  );
  const { port } = buildkit.address() as AddressInfo;
  folder.write({ buildctl: `#!/bin/sh\n[ "$1" != dial-stdio ] || exec nc 127.0.0.1 ${port}\n` });
  const container = `buildx_buildkit_${name}0`;
  const mount = `${folder.path('buildctl')}:/bin/buildctl`;
  docker('run', '-d', '--network=host', '--name', container, '-v', mount, TEST_IMAGE, 'sleep', '900');
  cleanUpLater(() => {
    docker('rm', '-f', container);
    for (const server of [buildkit, engine]) server.close();
  });
  return { BUILDER: name, BUILDX_CONFIG: folder.path('buildx'), DOCKER_HOST: `unix://${folder.path('sock')}` };
}
