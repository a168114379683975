// Reads JUnit XML. A test or a suite gets a place in time only where its writer is known to give one.
import { unique } from '../model/collections.js';
import type { Outcome } from '../model/profile.js';
import { placeAt, type ProcessResults, type TestResult } from '../model/test-results.js';
import { describeFailedPackages } from './go-test.js';
import type { Importer, ResultFile } from './index.js';
import { findWriter, type Writer } from './junit-writers.js';
import { Durations, parseInstant } from './result-times.js';
import { childrenNamed, findRootName, parseXml, type Wanted, type XmlElement } from './xml.js';

const SUITES = ['testsuites', 'testsuite'];
/** Failed attempts before the one that passed, and after a first one that failed. */
const [EARLIER_TRIES, LATER_TRIES] = [
  ['flakyFailure', 'flakyError'],
  ['rerunFailure', 'rerunError'],
];
const WANTED: Wanted = new Map<string, string[]>([
  ...SUITES.map((name): [string, string[]] => [name, ['name', 'time', 'timestamp', 'file', 'uuid']]),
  ...[...EARLIER_TRIES, ...LATER_TRIES].map((name): [string, string[]] => [name, ['time', 'timestamp']]),
  ...['failure', 'error', 'skipped', 'properties'].map((name): [string, string[]] => [name, []]),
  ['testcase', ['name', 'classname', 'time', 'timestamp', 'file', 'line', 'status']],
  ['property', ['name']],
]);
/** Surefire writes a class's file a moment after the class has ended. */
const WRITING_DELAY_MS = 100;

/** A suite that holds tests. */
interface Suite {
  element: XmlElement;
  cases: XmlElement[];
  /** Its name, after those of the suites around it. */
  names: string[];
  path: string | undefined;
  writer: Omit<Writer, 'wrote'>;
}

function listSuites(element: XmlElement, outer: Pick<Suite, 'names' | 'path' | 'writer'>): Suite[] {
  const { name, file: path = outer.path } = element.attributes;
  const names = name && element.name === 'testsuite' ? [...outer.names, name] : outer.names;
  const suite = { element, cases: childrenNamed(element, 'testcase'), names, path, writer: outer.writer };
  const inner = childrenNamed(element, ...SUITES).flatMap((child) => listSuites(child, suite));
  return suite.cases.length > 0 ? [suite, ...inner] : inner;
}

function findSuites(root: XmlElement, file: ResultFile): Suite[] {
  const suite = root.name === 'testsuite' ? root : (childrenNamed(root, 'testsuite')[0] ?? root);
  return listSuites(root, { names: [], path: undefined, writer: findWriter({ root, suite, file }) });
}

function findOutcome(testCase: XmlElement): Outcome {
  const { status = '' } = testCase.attributes;
  if (childrenNamed(testCase, 'failure', 'error').length > 0 || /^(?:fail|error)/i.test(status)) return 'failed';
  return childrenNamed(testCase, 'skipped').length > 0 || /^(?:skip|notrun|disabled)/i.test(status)
    ? 'skipped'
    : 'passed';
}

/** Some writers have no class to name. They repeat the title there, or write `test`. */
function findGroup({ attributes }: XmlElement, { names, path, writer }: Suite): string {
  const { name = '', classname = '', file = path } = attributes;
  const repeatsTitle = name === classname || name.endsWith(` ${classname}`);
  if (classname !== '' && classname !== 'test' && !repeatsTitle && writer.runner !== 'rspec') return classname;
  return file?.replace(/^\.\//, '') ?? names.join(' > ');
}

/** A time in whole seconds is too coarse for a test, and one with no zone may be any. */
function findStart({ attributes }: XmlElement): number | undefined {
  const instant = parseInstant(attributes.timestamp);
  return instant?.hasZone && instant.hasFraction ? instant.time : undefined;
}

function readAttempts(testCase: XmlElement, suite: Suite, durations: Durations, hasStarts: boolean): TestResult[] {
  const { name = '', file: writtenPath = suite.path, line: written } = testCase.attributes;
  // pytest counts its lines from 0.
  const line = /^\d{1,9}$/.test(written ?? '') ? Number(written) + Number(suite.writer.runner === 'pytest') : 0;
  const [group, title] = [findGroup(testCase, suite), name.trim() || '(no name)'];
  const attempts = [...childrenNamed(testCase, ...EARLIER_TRIES), testCase, ...childrenNamed(testCase, ...LATER_TRIES)];
  return attempts.map((attempt) => {
    const [seconds, start] = [durations.read(attempt.attributes.time), hasStarts ? findStart(attempt) : undefined];
    const place = start === undefined || seconds === undefined ? undefined : placeAt(start, seconds);
    const outcome = attempt === testCase ? findOutcome(testCase) : 'failed';
    return { group, title, writtenPath, line: line || undefined, outcome, seconds, place };
  });
}

function placeSuite(suite: Suite, tests: readonly TestResult[], seconds: number, file: ResultFile) {
  const { placedBy } = suite.writer;
  if (placedBy === 'file') {
    // The file is written again after a rerun, and TestNG's one file holds all classes.
    const classes = unique(tests.map(({ group }) => group.replace(/\$.*/s, '')));
    if (file.writtenAt === undefined || tests.length > suite.cases.length || classes.length > 1) return undefined;
    return { window: placeAt(file.writtenAt - WRITING_DELAY_MS - seconds * 1000, seconds), slack: WRITING_DELAY_MS };
  }
  const start = placedBy && parseInstant(suite.element.attributes.timestamp);
  return start && { window: placeAt(start.time, seconds), slack: start.hasFraction ? 0 : 1000 };
}

/** One time for several suites or tests is that of the run, or of the file. */
function haveOwnTimes(elements: readonly XmlElement[]): boolean {
  return elements.length === 1 || unique(elements.map(({ attributes }) => attributes.timestamp)).length > 1;
}

/** gotestsum makes a test up for a package that failed with no failing test. */
function isRealTest({ attributes }: XmlElement, { writer }: Suite): boolean {
  return writer.runner !== 'go' || attributes.name !== 'TestMain';
}

export const junitImporter: Importer = {
  detect: (text) => SUITES.includes(findRootName(text) ?? ''),
  read(text, file) {
    const suites = parseXml(text, WANTED).flatMap((root) => findSuites(root, file));
    const [elements, cases] = [suites.map(({ element }) => element), suites.flatMap((suite) => suite.cases)];
    const durations = new Durations([...elements, ...cases].map(({ attributes }) => attributes.time));
    const [suitesHaveTimes, casesHaveTimes] = [haveOwnTimes(elements), haveOwnTimes(cases)];
    const processes = suites.flatMap((suite): ProcessResults[] => {
      const { runner, placedBy } = suite.writer;
      const hasStarts = casesHaveTimes || runner === 'nextest';
      const real = suite.cases.filter((testCase) => isRealTest(testCase, suite));
      const tests = real.flatMap((testCase) => readAttempts(testCase, suite, durations, hasStarts));
      const { time, timestamp: stamp } = suite.element.attributes;
      if (tests.some(({ place }) => place))
        return tests.map((one) => ({ runner, stamp, tests: [one], window: one.place }));
      const seconds = placedBy && suitesHaveTimes ? durations.read(time) : undefined;
      return [{ runner, stamp, tests, ...(seconds === undefined ? {} : placeSuite(suite, tests, seconds, file)) }];
    });
    const failed = suites.filter((suite) => !suite.cases.every((testCase) => isRealTest(testCase, suite)));
    const packages = failed.map(({ names }) => names.join());
    return { processes, problems: [...durations.problems(file.name), ...describeFailedPackages(packages)] };
  },
};
