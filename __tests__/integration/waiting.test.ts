// Which calls were waited for, and where they were made. A busy machine makes a blocking call longer, but it can also
// delay the start of a wait for a call that is already running. So the bounds are planted lengths and the run's own times.
import { describe, expect, it } from 'vitest';
import { runCli } from '../support/cli.js';
import { SEARCH_PATH } from '../support/environment.js';
import type { ProfileFile, TestEntry } from '../support/profile.js';
import { sharedWork } from '../support/published.js';
import { allEntries, entryNamed, pytest } from '../support/pytest.js';
import { containerEnvironment, placeOf, suiteProject, VITEST } from '../support/suites.js';
import { lacks, toolPath } from '../support/tools.js';

type Call = TestEntry['calls'][number];

/** Runs a part of the suite, with a stand-in for the docker command. */
async function profile(command: string[], env = {}) {
  const project = suiteProject('waiting');
  const PATH = `${project.path('bin')}:${SEARCH_PATH}`;
  const result = await runCli(project, ['run', '--', ...command], { env: { PATH, ...env } });
  return { ...result, project, profile: result.profile };
}

function listCalls(file: ProfileFile): Call[] {
  return allEntries(file).flatMap(({ calls }) => calls);
}

function waited(call: Call | undefined): number | undefined {
  return call?.stream ? 0 : call?.duration_s;
}

/** The seconds that were waited for each call, by its label. */
function waitedByLabel(file: ProfileFile): Record<string, number | undefined> {
  return Object.fromEntries(listCalls(file).map((call) => [/label=(\S+)/.exec(call.argv)?.[1] ?? '', waited(call)]));
}

function between(least: number, most = Infinity): unknown {
  return expect.toSatisfy((seconds: number) => seconds >= least && seconds <= most, `from ${least} to ${most} s`);
}

/** A wait for a call that began earlier. */
const SOME = between(0.001);

function findCall(file: ProfileFile, test: string, operation: string): Call | undefined {
  return entryNamed(file, test).calls.findLast((call) => call.operation === operation);
}

it.for(['sh', 'bash'])('counts what a script under %s waited for, and names the script', async (shell) => {
  const { profile: file, exitCode } = await profile([shell, 'suite.sh']);
  expect(exitCode).toBe(0);
  expect(waitedByLabel(file)).toMatchObject({
    foreground: between(0.3),
    killed: 0,
    'waited-for-later': SOME,
    first: SOME,
    second: SOME,
    'in-a-function': 0,
    'beside-a-wait': 0,
    'stays-under-timeout': 0,
    'stays-until-timeout': between(0.3),
    'into-grep': between(0.3),
  });
  // The script starts the call, sleeps for a second, and only then waits.
  const later = listCalls(file).find(({ argv }) => argv.includes('waited-for-later'));
  const sleep = allEntries(file)
    .flatMap(({ sleeps }) => sleeps)
    .find(({ requested_s }) => requested_s === 1);
  expect(later?.start_s).toBeGreaterThan(Number(sleep?.start_s) + 0.5);
  for (const { caller } of listCalls(file)) expect(caller).toMatch(/^suite\.sh(:\d+)?$/);
  expect(listCalls(file).map(({ caller }) => caller)).toContain('suite.sh:8');
});

describe.skipIf(lacks('python'))('pytest', () => {
  it('counts the time that a test was blocked on a child', async () => {
    const { profile: file, exitCode } = await profile(pytest('test_waiting.py'));
    expect(exitCode).toBe(0);
    const awakeIn = (test: string) =>
      (entryNamed(file, test).elapsed_s ?? NaN) - entryNamed(file, test).total_sleep_s + 0.01;
    expect(waitedByLabel(file)).toEqual({
      'stays-in-fixture': SOME,
      blocking: between(0.3),
      killed: between(0, awakeIn('test_goes_on')),
      'waited-for-later': between(0.001, awakeIn('test_waits_later')),
      first: SOME,
      second: SOME,
      'on-a-thread': SOME,
      'by-a-server': between(0.3),
    });
    const reader = entryNamed(file, 'test_reads_what_a_fixture_started');
    expect(reader.total_docker_s).toBeLessThan((reader.elapsed_s ?? 0) - 0.2);
  });

  it.skipIf(lacks('docker'))('counts the time that a test was blocked on a request', async () => {
    const { profile: file } = await profile(pytest('test_requests.py'), containerEnvironment());
    const { elapsed_s } = entryNamed(file, 'test_waits_for_a_line');
    expect(waited(findCall(file, 'test_waits_for_a_line', 'logs'))).toEqual(between(0.001, (elapsed_s ?? 0) - 1.9));
    // Debian's Python has urllib3 1.x, whose first try to read an answer always fails.
    expect(waited(findCall(file, 'test_waits_for_an_answer', 'restart'))).toEqual(between(1));
    expect(waited(findCall(file, 'test_times_out', 'exec'))).toEqual(between(0.001, 59));
  });
});

describe('node:test', () => {
  it('counts the children that a test waited for', async () => {
    const { profile: file } = await profile([process.execPath, '--test', 'children.test.cjs']);
    expect(waitedByLabel(file)).toEqual({
      blocking: between(0.3),
      callback: between(0.3),
      awaited: between(0.3),
      killed: 0,
      'web-server': 0,
      'stays-until-ready': between(0.3),
      hung: between(0.001, (entryNamed(file, 'times out').elapsed_s ?? 0) + 0.01),
    });
  });

  it.skipIf(lacks('docker'))('counts a request for as long as its answer was read', async () => {
    const { profile: file } = await profile([process.execPath, '--test', 'requests.test.cjs'], containerEnvironment());
    expect(waited(findCall(file, 'waits for a line', 'logs'))).toEqual(SOME);
    const { elapsed_s } = entryNamed(file, 'leaves an export unread');
    expect(waited(findCall(file, 'leaves an export unread', 'export'))).toEqual(between(0, (elapsed_s ?? 0) + 1));
  });
});

it("has the pauses of vitest's polls, at the user's line", async () => {
  const { profile: file, project } = await profile([process.execPath, ...VITEST, 'polls.test.mjs']);
  for (const name of ['waitFor', 'waitUntil', 'poll']) {
    const sleep = { polling: true, requested_s: 0.1, caller: placeOf(project, 'polls.test.mjs', `.${name}(`) };
    expect(entryNamed(file, name)).toMatchObject({ outcome: 'passed', sleeps: [sleep, sleep] });
  }
});

it.skipIf(lacks('make'))('names the Makefile, and the line of a sleep in it', async () => {
  const { profile: file } = await profile([toolPath('make')]);
  const sleeps = [{ caller: 'Makefile:3' }, { caller: 'Makefile:4' }];
  expect(sharedWork(file)).toMatchObject([{ calls: [{ caller: 'Makefile:2' }], sleeps }]);
});

it.skipIf(lacks('bats', 'parallel'))(
  "has bats' names under --jobs, and the suite's sleeps but not its own",
  async () => {
    const { profile: file, stdout } = await profile([toolPath('bats'), '--tap', '--jobs', '2', 'jobs.bats']);
    const printed = [...stdout.matchAll(/^ok \d (.*)/gm)].map(([, name]) => `jobs.bats::${name}`);
    expect(file.tests.map(({ name }) => name).sort()).toEqual(printed.sort());
    const test = { total_docker_s: between(0.5), sleeps: [{ caller: 'jobs.bats:6' }] };
    expect(file.tests).toMatchObject([test, test, test]);
    expect(sharedWork(file)).toMatchObject([{ sleeps: [{ requested_s: 1, caller: 'jobs.bats:14' }] }]);
    expect(file.summary.total_sleeps).toBe(4);
  },
);
