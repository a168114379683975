// The relay's own process. Usage: index.cjs RELAY_SOCKET ENGINE_SOCKET JOURNAL.
// It reads our additions to the environment from its stdin. When that closes it stops recording, and ends with its
// last connection, which a process that the suite left behind may still be using.
import { closeSync, renameSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { now } from '../shared/clock.js';
import { openJournal, writeLines } from '../shared/journal-writer.js';
import { formatMessage } from '../shared/secrets.js';
import { PROCESS_TITLE } from '../shared/settings.js';
import type { Additions } from '../shared/variables.js';
import { cleanSettings, LARGEST_HELD_BYTES } from './container-settings.js';
import { forward, watchStalls } from './forward.js';
import { HttpObserver } from './http-observer.js';
import { RequestRecorder } from './requests.js';
import { copyAccess, linkToEngine } from './socket.js';

const [relaySocket = '', engineSocket = '', journal = ''] = process.argv.slice(2);
const BACKLOG = 4096;
process.title = `${PROCESS_TITLE} relay`;
let additions: Additions | undefined;
let isRecording = true;

// The journal stays open, since the time to open it would be added to every request.
const descriptor = openJournal(journal);
const recorder = new RequestRecorder(
  String(process.pid),
  now,
  (line) => {
    if (isRecording && !writeLines(descriptor, [line])) process.stdout.write('lost\n');
  },
  (message) => process.stdout.write(`${formatMessage(message)}\n`),
);

// Without `allowHalfOpen`, a client that closes its stdin loses the container's output.
const server = createServer({ allowHalfOpen: true }, (client) => {
  const options = { path: engineSocket, allowHalfOpen: true, writableHighWaterMark: LARGEST_HELD_BYTES };
  const engine = connect(options);
  const observer = new HttpObserver((head) => {
    const exchange = recorder.begin(head);
    return additions ? cleanSettings(head, exchange, engine, additions) : exchange;
  });
  forward(client, engine, (chunk) => observer.fromClient(chunk));
  forward(engine, client, (chunk) => observer.fromEngine(chunk));
  // Until then a request would be parsed, and not sent.
  client.pause();
  engine.once('connect', () => client.resume());
  for (const event of ['end', 'error']) client.prependOnceListener(event, () => observer.clientLeft());
  watchStalls(engine, client, () => observer.clientStalled());
  engine.once('end', () => observer.closed());
  engine.once('close', () => observer.closed());
});

// A fault in the observing must not cut the suite's connections.
process.on('uncaughtException', (error) => {
  if (!server.listening) throw error;
});
process.on('SIGXFSZ', () => undefined);
process.stdout.on('error', () => undefined);
const handOver = (): void => {
  if (!isRecording) return;
  isRecording = false;
  linkToEngine(relaySocket, engineSocket);
  closeSync(descriptor);
  server.unref();
  server.getConnections((_, count) => (count > 0 ? process.stdout.write('done\n') : process.exit()));
};
createInterface({ input: process.stdin })
  .on('line', (line) => (additions = JSON.parse(line) as Additions))
  .once('close', handOver);
// Whatever ends this process may end its parent too, which could then not put the link in place.
process.once('SIGTERM', () => {
  handOver();
  process.exit();
});

process.umask(0o177);
// Node deletes the path that it listened on when it ends, and by then that is the link.
const draft = join(dirname(relaySocket), `~${process.pid}`);
server.listen({ path: draft, backlog: BACKLOG }, () => {
  copyAccess(engineSocket, draft);
  renameSync(draft, relaySocket);
  process.stdout.write('ready\n');
});
