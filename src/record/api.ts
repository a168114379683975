// Starts the relay and points the suite's Docker clients at it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { warning } from '../model/problems.js';
import { DEFAULT_HOST, dockerConfigDirectory, Engine, engineHost, schemeOf, unixSocketOf } from './engine.js';
import { startHelper } from './helper-process.js';
import { type Environment, type Installed, type Setting, StepAside } from './recorder.js';
import { linkToEngine } from './relay/socket.js';
import { isPlain } from './temporary-folder.js';

const RELAY_SOCKET = 'docker.sock';

export interface Relay extends Installed {
  socket: string;
}

function textOf(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

function testcontainersProperty(name: string, env: Environment): string | undefined {
  const text = textOf(join(env.HOME ?? homedir(), '.testcontainers.properties')) ?? '';
  const properties = [...text.matchAll(/^[ \t]*([\w.]+)[ \t]*[=:][ \t]*(\S+)/gm)];
  return properties.findLast(([, key]) => key === name)?.[2]?.replaceAll('\\', '');
}

function engineSocketOf(env: Environment): string {
  const host = engineHost(env);
  const socket = unixSocketOf(host);
  if (socket === undefined)
    throw new StepAside(`the engine is reached over ${schemeOf(host)}, and only a unix socket can be relayed`);
  if (testcontainersProperty('tc.host', env) !== undefined) {
    throw new StepAside('`tc.host` in `~/.testcontainers.properties` sends Testcontainers past the relay');
  }
  // It counts only while DOCKER_HOST is not set, so ours would move the suite to another engine.
  if (!env.DOCKER_HOST && (testcontainersProperty('docker.host', env) ?? host) !== host) {
    throw new StepAside('`docker.host` in `~/.testcontainers.properties` names another engine');
  }
  if (!existsSync(socket)) throw new StepAside('the engine could not be reached (ENOENT)');
  return socket;
}

/** Ryuk mounts the socket, so it needs the path that the engine knows. In a VM that is the default one. */
function socketToMount(engineSocket: string): string {
  const runsInVm = process.platform !== 'linux' || engineSocket.includes('/.docker/desktop/');
  return runsInVm ? '/var/run/docker.sock' : engineSocket;
}

/**
 * buildx forgets its builder when it is called under another DOCKER_HOST. The shim prevents that, but a docker
 * that is called by its path goes past the shim. Returns what puts the choice back.
 */
function rememberBuilder(env: Environment, relayHost: string): () => void {
  const file = join(env.BUILDX_CONFIG ?? join(dockerConfigDirectory(env), 'buildx'), 'current');
  const before = textOf(file);
  return () => {
    if (before !== undefined && textOf(file)?.includes(relayHost)) writeFileSync(file, before);
  };
}

export async function installRelay({ workspace, probes, env }: Setting): Promise<Relay> {
  const engineSocket = engineSocketOf(env);
  const socket = workspace.path(RELAY_SOCKET);
  if (!isPlain(socket)) throw new StepAside("the temporary folder's path cannot stand in `DOCKER_HOST`");
  workspace.afterRun(RELAY_SOCKET, { linkTo: engineSocket });
  const command = [process.execPath, join(probes, 'relay/index.js'), socket, engineSocket, workspace.journal] as const;
  const relay = await startHelper(command, workspace, () => {
    linkToEngine(socket, engineSocket);
    const effect = 'Requests in flight were lost. Later ones went straight to the engine, and were not recorded.';
    workspace.report(warning('relay-died', `The API relay was killed. ${effect}`));
  });
  try {
    (await new Engine({ socketPath: socket }).open('/_ping')).resume();
  } catch (error) {
    await relay.stop();
    throw error;
  }

  const host = `unix://${socket}`;
  const restoreBuilder = rememberBuilder(env, host);
  // Under `env -i` a client falls back on the default socket, which the relay may replace only if it leads there.
  const staysBehind = Boolean(env.DOCKER_HOST) || engineHost(env) !== DEFAULT_HOST;
  const mounted = env.TESTCONTAINERS_DOCKER_SOCKET_OVERRIDE ?? socketToMount(engineSocket);
  return {
    socket,
    variables: [
      { name: 'DOCKER_HOST', value: host, staysBehind },
      { name: 'TESTCONTAINERS_DOCKER_SOCKET_OVERRIDE', value: mounted },
    ],
    stop: async () => {
      await relay.stop();
      restoreBuilder();
    },
  };
}
