import { describe, expect, it } from 'vitest';
import { importFile } from '../../../src/formats/index.js';
import type { TestResults } from '../../../src/model/test-results.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { command, finished, hooked, type Lines, publishJournal, started, test } from '../support/journals.js';

type File = [name: string, text: string, writtenAt?: number];

/** The run lasts 30 s, from the calendar's 0. */
function publish(files: File[], lines: Lines, redactor = new Redactor()) {
  const results = files.flatMap(
    ([name, text, writtenAt]) => (importFile(Buffer.from(text), name, redactor, writtenAt) as TestResults).processes,
  );
  return publishJournal([started(), finished(30), lines], { results, redactor });
}

/** Who has each of the calls that start at these times. */
function findOwners(files: File[], ...times: number[]): (string | undefined)[] {
  const { tests, shared } = publish(
    files,
    times.map((time) => command(`docker ps ${time}`, time, time + 0.01)),
  );
  return times.map((time) => [...tests, ...shared].find((one) => JSON.stringify(one).includes(`ps ${time}"`))?.name);
}

function classFile(name: string, seconds: number, timestamp?: string, more = ''): string {
  const stamp = timestamp === undefined ? '' : `timestamp="1970-01-01T${timestamp}"`;
  return `<testsuite name="${name}" ${stamp} time="${seconds}">${more}<testcase classname="${name}" name="t" time="1"/></testsuite>`;
}

function gradle(name: string, seconds: number, timestamp: string): File {
  return [`TEST-${name}.xml`, classFile(name, seconds, timestamp)];
}

const OUTSIDE = 'outside any test';

describe('a class', () => {
  it('takes the calls of its time, but not those that another could have made', () => {
    const files = [gradle('A', 5, '00:00:01.000Z'), gradle('B', 5, '00:00:04.000Z')];
    expect(findOwners(files, 0.5, 2, 5, 8, 10)).toEqual([OUTSIDE, 'A', OUTSIDE, 'B', OUTSIDE]);
  });

  it('takes none in the second that a coarse start leaves open at each end', () => {
    expect(findOwners([gradle('A', 5, '00:00:01')], 1.5, 2.5, 5.5, 6.5)).toEqual([OUTSIDE, 'A', 'A', OUTSIDE]);
  });

  it('is marked as inferred, while its tests are not measured', () => {
    const profile = publish([gradle('A', 5, '00:00:01.000Z')], command('docker ps', 2, 3));
    expect(profile.shared).toMatchObject([{ name: 'A', inferred: true, calls: [{ inferred: true }] }]);
    expect(profile.tests).toMatchObject([{ name: 'A::t', elapsed_s: 1, calls_measured: false, calls_gap: 'unplaced' }]);
    expect(profile.problems.map(({ code }) => code)).toEqual(['inferred-owners', 'unplaced-tests']);
  });

  it('ends when Surefire wrote its file, unless that is a copy or has reruns', () => {
    const [file, name] = [classFile('A', 5), 'target/surefire-reports/TEST-A.xml'];
    expect(findOwners([[name, file, 9000]], 3, 5, 9.5)).toEqual([OUTSIDE, 'A', OUTSIDE]);
    expect(findOwners([['copies/TEST-A.xml', file, 9000]], 5)).toEqual([OUTSIDE]);
    expect(findOwners([[name, file.replace('"1"/>', '"1"><flakyError/></testcase>'), 9000]], 5)).toEqual([OUTSIDE]);
  });

  it.for([
    ['in another zone', gradle('A', 5, '01:00:01')],
    ['that ends after the run', gradle('A', 50, '00:00:01')],
    ["that is the run's start", ['junit.xml', classFile('pytest', 5, '00:00:01.000Z')]],
    ['from an unknown writer', ['junit.xml', classFile('A', 5, '00:00:01.000Z')]],
  ] as [string, File][])('is not placed by a time %s', ([, file]) => {
    expect(findOwners([file], 3)).toEqual([OUTSIDE]);
    expect(publish([file], []).tests).toMatchObject([{ elapsed_s: 1, outcome: 'passed' }]);
  });
});

describe('a test with a place of its own', () => {
  const testCase = (name: string, start: number): string =>
    `<testcase classname="shop" name="${name}" timestamp="${new Date(start * 1000).toISOString()}" time="4"/>`;
  const nextest: File = [
    'junit.xml',
    `<testsuites name="nextest-run"><testsuite>${testCase('a', 1)}${testCase('b', 3)}</testsuite></testsuites>`,
  ];

  it('takes the calls that no other could have made', () => {
    expect(findOwners([nextest], 2, 4, 6)).toEqual(['shop::a', OUTSIDE, 'shop::b']);
  });

  it("takes a call that nextest's variables name, which is then not inferred", () => {
    const env = { NEXTEST_TEST_NAME: 'b', NEXTEST_BINARY_ID: 'shop' };
    const profile = publish([nextest], command('docker ps', 4, 4.5, { env }));
    expect(profile.tests).toMatchObject([{ call_count: 0 }, { name: 'shop::b', call_count: 1 }]);
    expect(JSON.stringify(profile)).not.toContain('inferred');
  });

  it('takes none while a test of a TRX file with doubtful times may have run', () => {
    const result = (name: string, seconds: number, start: number, end: number): string =>
      `<UnitTestResult testName="${name}" duration="00:00:0${seconds}" startTime="1970-01-01T00:00:0${start}Z" endTime="1970-01-01T00:00:0${end}Z"/>`;
    const file = `<TestRun><Results>${result('a', 8, 1, 9)}${result('b', 2, 6, 6)}</Results></TestRun>`;
    expect(findOwners([['a.trx', file]], 2, 5)).toEqual(['a', OUTSIDE]);
  });
});

describe('a test that a hook also saw', () => {
  const namesWith = (runner: 'pytest' | 'vitest', lines: Lines, text: string): string[] =>
    publish([['junit.xml', text]], [hooked(runner), lines]).tests.map(({ name }) => name);
  const pytest = (classname: string): string =>
    `<testsuite name="pytest"><testcase classname="${classname}" name="test_x[a/b.py]"/></testsuite>`;
  const NAME = 'tests/test_a.py::TestA::test_x[a/b.py]';

  it.for(['tests.test_a.TestA', 'test_a.TestA', 'prefix.tests.test_a.TestA'])('counts once as %s', (classname) => {
    expect(namesWith('pytest', test(NAME, 1, 2), pytest(classname))).toEqual([NAME]);
  });

  it('is not taken for a test of that name in another file', () => {
    expect(namesWith('pytest', test(NAME, 1, 2), pytest('tests.test_b.TestA'))).toHaveLength(2);
  });

  it('counts once where the writer names no file', () => {
    const file =
      '<testsuites name="jest tests"><testsuite><testcase classname="cart adds" name="cart adds"/></testsuite></testsuites>';
    expect(namesWith('vitest', test('cart > adds', 1, 2, '/repo/a.test.js'), file)).toEqual(['a.test.js::cart > adds']);
  });
});

it('masks the names in a result file', () => {
  const secret = 'q8Zr2mVx41Lp';
  const profile = publish([gradle(secret, 5, '00:00:01.000Z')], command('docker ps', 2, 3), new Redactor([secret]));
  expect([profile.tests.length, JSON.stringify(profile).includes(secret)]).toEqual([1, false]);
});
