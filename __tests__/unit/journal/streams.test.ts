import { describe, expect, it } from 'vitest';
import type { Lines } from '../support/journals.js';
import {
  command,
  ended,
  hooked,
  HOOKED_PID,
  publishRun,
  request,
  spawn,
  test,
  WATCHER_END,
} from '../support/journals.js';

const DRAINED = ended(WATCHER_END, 12);

const dockerSeconds = (...lines: Lines[]) => publishRun(10, lines).summary.total_docker_s;

describe.for([
  ['a command', (start: number, end?: number) => command('docker compose up', start, end)],
  ['a request', (start: number, end?: number) => request('/containers/box/wait', start, end)],
  [
    'a command that only a hook saw',
    (start: number, end?: number) => [hooked('pytest'), spawn(start, end, { argv: ['/usr/bin/docker', 'run', 'app'] })],
  ],
] as const)('%s at the end of the suite', ([, call]) => {
  it("counts if it has an end, even one that was stamped after the suite's", () => {
    expect(dockerSeconds(call(1, 11), DRAINED)).toBe(9);
  });

  it('is a stream if it has none', () => {
    expect(publishRun(10, call(1), DRAINED).shared).toMatchObject([{ calls: [{ stream: true }] }]);
  });
});

it('takes no command for a stream because the watcher was killed before its last ends', () => {
  expect(dockerSeconds(command('docker run app', 1))).toBe(9);
});

it.for([
  ['counts, if the script waited for it', 1, 0, 2],
  ['is a stream, if it was in the background', 0, 0, 0],
  ['is a stream, if the script was killed', 1, -9, 0],
] as const)("a script's call whose end is stamped after the test's %s", ([, waiting, code, seconds]) => {
  const script = spawn(1, 3, { pid: 1, ending: { code } });
  const call = command('docker run app', 1, 4, { ancestors: [2, 1, HOOKED_PID], waiting, ending: {} });
  expect(dockerSeconds(hooked('vitest'), test('runs', 0, 3), script, call)).toBe(seconds);
});

describe('a call that outlives its test', () => {
  const inTest = (call: Lines) => dockerSeconds(hooked('pytest'), test('builds', 0, 3), call);

  it("adds no time if it is BuildKit's connection", () => {
    expect(inTest(request('/grpc', 1, 9))).toBe(0);
    expect(inTest(request('/grpc', 1, 3))).toBe(2);
    expect(inTest(request('/build', 1, 9))).toBe(8);
  });

  it.for(['watch', 'attach app', 'wait app'])('adds no time if it is `compose %s`', (rest) => {
    expect(inTest(command(`docker compose ${rest}`, 1, 9))).toBe(0);
  });
});
