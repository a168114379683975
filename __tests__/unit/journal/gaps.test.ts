import { describe, expect, it } from 'vitest';
import type { JournalLine } from '../../../src/journal/schema.js';
import { renderMarkdown } from '../../../src/report/markdown.js';
import { briefSummary } from '../../../src/report/summary.js';
import {
  analyseRun,
  type Lines,
  command,
  event,
  finished,
  hooked,
  problem,
  publishJournal,
  publishRun,
  started,
  test,
} from '../support/journals.js';

describe('a torn journal', () => {
  const CUT_OFF = '{"k":"exec","id":"watcher:9","t":1,"anc';

  it.for([
    ['a line that is cut off', CUT_OFF],
    ['a line that lacks a field', '{"k":"end","id":"watcher:9"}'],
    ['a line of an unknown kind', '{"k":"surprise"}'],
    ['a line that is no object', 'null'],
    ['a line of zero bytes', '\0\0\0'],
  ] as const)('warns of %s, and keeps the lines after it', ([, text]) => {
    expect(publishRun(10, text, command('docker ps', 1, 3))).toMatchObject({
      problems: [{ code: 'journal-torn', level: 'warning', message: expect.stringMatching(/^1 line of/) }],
      summary: { total_docker_s: 2 },
    });
  });

  it('has one warning for all its torn lines, among which empty ones do not count', () => {
    expect(publishRun(10, CUT_OFF, '', CUT_OFF, '').problems).toMatchObject([
      { message: expect.stringMatching(/^2 lines of/) },
    ]);
  });

  it('is refused without the line that starts the suite', () => {
    expect(() => publishJournal([CUT_OFF, finished(10)])).toThrow('when the suite started');
  });
});

describe.for([
  ['pytest', { PYTEST_CURRENT_TEST: 'a (call)' }, 'pytest-not-loaded', 'PYTHONPATH'],
  ['vitest', { VITEST: 'true' }, 'node-not-loaded', 'NODE_OPTIONS'],
] as const)('a command that ran under %s', ([runner, env, code, variable]) => {
  const call = command('docker ps', 1, 2, { env });

  it(`warns about ${variable} if the hook wrote nothing, and the hook is not among the recorders`, () => {
    expect(publishRun(10, call)).toMatchObject({
      problems: [{ code, level: 'warning', message: expect.stringContaining(variable) }],
      run: { recorders: ['cli', 'api'] },
    });
  });

  it('warns of nothing if the hook saw its test', () => {
    expect(publishRun(10, hooked(runner), test('a', 0, 3), call).problems).toEqual([]);
  });

  it('warns of nothing if the hook was not asked for', () => {
    expect(publishJournal([started(['cli']), finished(10), call]).problems).toEqual([]);
  });

  it('does not blame the hook if the journal could not be written', () => {
    expect(publishRun(10, call, problem('journal-unwritable')).problems).toMatchObject([
      { code: 'journal-unwritable' },
    ]);
  });
});

it('a pytest hook that said why it is off is not also reported as not loaded', () => {
  const call = command('docker ps', 1, 2, { env: { PYTEST_CURRENT_TEST: 'a (call)' } });
  expect(publishRun(10, call, problem('pytest-off')).problems).toMatchObject([{ code: 'pytest-off' }]);
});

it.for([
  ['`record: all`', 'by default', []],
  ['`sudo`', 'if DOCKER_HOST led to the relay', { k: 'variable', name: 'DOCKER_HOST' }],
  ['`sudo`', 'if the relay could not run', problem('api-off')],
] as const)('the note on containers that no call explains mentions %s %s', ([advice, , lines]) => {
  const { problems, containers } = publishRun(10, lines, event('create', 'a', 1), event('create', 'b', 2));
  expect(problems.filter(({ level }) => level === 'note')).toMatchObject([
    { code: 'unexplained-containers', message: expect.stringMatching(`2 containers.*${advice}`) },
  ]);
  expect(containers).toEqual([]);
});

it('only the test that ran when an unexplained container was made has its calls marked as bypassed', () => {
  const lines = [test('a', 0, 3), event('create', 'box', 1), test('b', 3, 6), command('docker ps', 4, 5)];
  expect(publishRun(10, hooked('pytest'), lines).tests).toMatchObject([
    { calls_measured: false, calls_gap: 'bypassed' },
    { calls_measured: true },
  ]);
});

describe('a run with calls and no tests', () => {
  const sighting = (runner: string): JournalLine => ({ k: 'sample', since: 0, t: 1, runner });
  const lineFor = (...lines: Lines[]) =>
    renderMarkdown(briefSummary(analyseRun(3, lines))).match(/^No tests were seen: .*/gm);

  it.for([
    ['go test -json', [sighting('go'), command('docker ps', 1, 2)]],
    ['--logger trx', [sighting('java'), sighting('dotnet'), command('docker ps', 1, 2)]],
    ['inside a container', [command('docker compose up --exit-code-from tests', 1, 2)]],
    ['DOCKER_TEST_NAME', [command('docker ps', 1, 2)]],
  ] as const)('has one line that says %s', ([step, lines]) => {
    expect(lineFor(lines)).toEqual([expect.stringContaining(step)]);
  });

  it('has no such line once a test is named', () => {
    expect(lineFor(command('docker ps', 1, 2, { env: { DOCKER_TEST_NAME: 'a' } }))).toBeNull();
  });
});
