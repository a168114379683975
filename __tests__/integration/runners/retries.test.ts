// Retries over HTTP whose loops say nothing of their length, against a server on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runCli } from '../../support/cli.js';
import { pytest } from '../../support/pytest.js';
import { placeOf } from '../../support/suites.js';
import { lacks } from '../../support/tools.js';
import { createWorkspace } from '../../support/workspace.js';

const TRIES = 6;

const PYTHON = `import os, time, urllib.request
def retry(url, tries=${TRIES}):
    for left in reversed(range(tries)):
        try:
            return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url)
        except OSError:
            if left:
                time.sleep(0.25)
def test_missing(): retry(os.environ["URL"] + "/missing")
def test_late(): retry(os.environ["URL"] + "/late")
def test_hung_up(): retry(os.environ["URL"] + "/hang-up")
`;

const JAVASCRIPT = `const http = require('node:http');
const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const byFetch = (url) => fetch(url).then(({ ok }) => ok, () => false);
const byHttp = (url) => new Promise((done) => http.get(url, (answer) => done(answer.resume().statusCode === 200)).on('error', () => done(false)));
async function retry(ask, url, tries = ${TRIES}) {
  while (!(await ask(url)) && --tries) await sleep(250);
}
test('missing', async () => void (await retry(byHttp, process.env.URL + '/missing')));
test('late', async () => void (await retry(byFetch, process.env.URL + '/late')));
test('hung up', async () => void (await retry(byFetch, process.env.URL + '/hang-up')));
`;

/** `/late` passes at the very last try. */
async function startServer(): Promise<string> {
  let late = 0;
  const server = createServer(({ url, socket }, response) => {
    if (url === '/hang-up') socket.destroy();
    else response.writeHead(url === '/late' && ++late === TRIES ? 200 : 404).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describe.skipIf(lacks('python'))('a retry that runs out', () => {
  it.for([
    { file: 'test_retries.py', text: PYTHON, command: pytest, pause: 'sleep(0.25)' },
    {
      file: 'retries.test.cjs',
      text: JAVASCRIPT,
      command: (file: string) => [process.execPath, '--test', file],
      pause: 'sleep(250)',
    },
  ])('is found in $file, and one that passes at its last try is not', async ({ file, text, command, pause }) => {
    const project = createWorkspace({ [file]: text });
    const { profile } = await runCli(project, ['run', '--', ...command(file)], { env: { URL: await startServer() } });
    const tests = profile.tests as unknown as { name: string; requests: { failure?: number }[] }[];

    // The tests are listed by name.
    expect(tests.map(({ requests }) => requests.map(({ failure }) => failure))).toEqual([
      Array(TRIES).fill(0),
      [...Array<number>(TRIES - 1).fill(404), undefined],
      Array(TRIES).fill(404),
    ]);
    expect(profile.findings).toContainEqual(
      expect.objectContaining({
        rule: 'slow-poll',
        location: placeOf(project, file, pause),
        tests: expect.toSatisfy((names: string[]) => names.length === 2 && !names.includes(tests[1]?.name ?? '')),
      }),
    );
  });
});
