// No real suite makes this much in a test's time, so the suite here hands over lines that are written already.
// A spread into a call overflows the stack at this size, and a quadratic loop does not end.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import type { JournalLine } from '../../../src/model/journal.js';
import { CLI_BUNDLE } from '../../support/cli.js';
import { runProcess } from '../../support/process.js';
import { createWorkspace } from '../../support/workspace.js';

const MANY = 200_000;
const PID = 100;

/** Seconds of the recorders' clock, after the suite has started whatever the load. */
const START = process.hrtime()[0] + 3600;

const times = (count: number) => Array.from({ length: count }, (_, index) => index);

function hookedTest(index: number, start: number, end: number): JournalLine[] {
  const id = `py:${index}`;
  const name = `test_${index % 1000}.py::test_${index}`;
  return [
    { k: 'open', id, t: START + start, proc: 'py', kind: 'test', name },
    { k: 'end', id, t: START + end, outcome: 'passed' },
  ];
}

function call(index: number, start: number, end: number, argv: string[]): JournalLine[] {
  const id = `watcher:${index}`;
  return [
    {
      k: 'exec',
      id,
      t: START + start,
      ancestors: [PID + 1 + index, PID],
      argv: ['docker', ...argv],
      cwd: '/',
      env: {},
    },
    { k: 'end', id, t: START + end, code: 0 },
  ];
}

function event(action: string, index: number, time: number, compose = false): JournalLine {
  const id = index.toString(16).padStart(12, '0');
  return { k: 'container', id, t: START + time, action, name: `box-${index}`, image: 'app', compose };
}

async function report(lines: JournalLine[], containers = 0): Promise<string> {
  const project = createWorkspace();
  const frame: JournalLine[] = [
    { k: 'process', proc: 'py', t: START, runner: 'pytest', ancestors: [PID] },
    { k: 'finish', t: START + MANY + 1, exit_code: 0, signal: null },
  ];
  fs.writeFileSync(project.path('lines'), [...frame, ...lines].map((line) => `${JSON.stringify(line)}\n`).join(''));
  const suite = ['sh', '-c', 'cat lines >>"${PATH%%:*}/../journal"'];
  const { exitCode, stdout, stderr } = await runProcess(
    process.execPath,
    [CLI_BUNDLE, 'run', '--record', 'cli', '--', ...suite],
    { cwd: project.root, env: { COLUMNS: '999' } },
  );
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
  expect(stdout).not.toContain('Could not');
  expect(project.list()).toHaveLength(5);
  expect(project.read('docker-test-profile.json').match(/"lifetime_s"/g)?.length ?? 0).toBe(containers);
  return stdout;
}

test('200,000 tests', async () => {
  const tests = times(MANY).flatMap((index) => hookedTest(index, index, index + 1));
  expect(await report([...tests, ...call(0, 0.1, 0.6, ['ps'])])).toMatch(/200,000 tests spent .* in 1 docker call/);
});

test('200,000 calls in one test, each of which makes a container', async () => {
  const calls = times(MANY).flatMap((index) => [
    ...call(index, index + 0.1, index + 0.6, ['run', '-d', 'app']),
    event('create', index, index + 0.2),
    event('destroy', index, index + 0.9),
  ]);
  const printed = await report([...hookedTest(0, 0, MANY), ...calls], MANY);
  expect(printed).toMatch(/1 test spent .* in 200,000 docker calls/);
});

test('200,000 containers from one call, all left behind', async () => {
  const containers = times(MANY).map((index) => event('create', index, index + 0.2, true));
  expect(await report([...call(0, 0, MANY, ['compose', 'up']), ...containers], MANY)).toContain('1 docker call');
});

test('1,500 tests that all run at once', async () => {
  const tests = times(1500).flatMap((index) => hookedTest(index, index, index + 2000));
  expect(await report([...tests, ...call(0, 0.1, 0.6, ['ps'])])).toContain('1,500 tests spent');
});
