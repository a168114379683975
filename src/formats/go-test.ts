// Reads the output of `go test -json`. Each package is a process.
import * as v from 'valibot';
import { groupBy, unique } from '../model/collections.js';
import { subtract } from '../model/intervals.js';
import { warning } from '../model/problems.js';
import type { Problem } from '../model/profile.js';
import type { ProcessResults, TestResult } from '../model/test-results.js';
import { formatList, formatNumber, quote } from '../model/text.js';
import { UnreadableFile } from './decode.js';
import { findTests, type GoTest, placeTest } from './go-times.js';
import type { Importer } from './index.js';

const PACKAGES_NAMED = 5;

const eventSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    Time: v.pipe(v.string(), v.transform(Date.parse), v.finite()),
    Action: v.picklist(['run', 'pause', 'cont', 'pass', 'fail', 'skip']),
    Package: v.optional(v.string(), ''),
    Test: v.optional(v.string()),
    Elapsed: v.fallback(v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))), undefined),
  }),
);

type GoEvent = v.InferOutput<typeof eventSchema>;

/** Other lines are the tests' output, or the compiler's. */
function readEvents(text: string): GoEvent[] {
  return (text.match(/^\{"Time":"[^"]*","Action":"(?!output).*/gm) ?? []).flatMap((line) => {
    const result = v.safeParse(eventSchema, line);
    return result.success ? [result.output] : [];
  });
}

function describeTest(test: GoTest, group: string): TestResult {
  const { stretches, end } = placeTest(test);
  const spans = subtract(
    stretches,
    test.subtests.flatMap((subtest) => placeTest(subtest).stretches),
  );
  return {
    group,
    title: test.name,
    outcome: test.result ? test.result.outcome : 'unfinished',
    // A test too short for the clock to see is still a test.
    place: { start: test.started, end, spans: spans.length > 0 ? spans : [{ start: test.started, end: test.started }] },
  };
}

function describePackage(name: string, events: [GoEvent, ...GoEvent[]]): ProcessResults {
  const tests = findTests(events).map((test) => describeTest(test, name));
  return { runner: 'go', window: { start: events[0].Time, end: (events.at(-1) ?? events[0]).Time }, tests };
}

/** Before Go 1.24, a package that does not compile has a line of plain text and no event. */
function explainFailures(
  text: string,
  packages: readonly [string, GoEvent[]][],
  processes: ProcessResults[],
): Problem[] {
  const failed = packages.flatMap(([name, events], index) => {
    const hasFailed = events.some(({ Action, Test }) => Action === 'fail' && Test === undefined);
    const isExplained = processes[index]?.tests.some(({ outcome }) => outcome === 'failed' || outcome === 'unfinished');
    return hasFailed && !isExplained ? name : [];
  });
  return describeFailedPackages(unique([...failed, ...(text.match(/(?<=^FAIL\t)\S+(?= \[\w+ failed\])/gm) ?? [])]));
}

export function describeFailedPackages(names: readonly string[]): Problem[] {
  if (names.length === 0) return [];
  const more = names.length > PACKAGES_NAMED ? [`${formatNumber(names.length - PACKAGES_NAMED)} more`] : [];
  const which = `${names.length === 1 ? 'package' : 'packages'} ${formatList([...names.slice(0, PACKAGES_NAMED).map(quote), ...more])}`;
  const causes = 'That happens when a package does not compile, or when `TestMain` or `init` fails.';
  return [warning('package-failed', `The Go ${which} failed with no failing test. ${causes}`)];
}

export const goTestImporter: Importer = {
  detect: (text) => /^\{"(?:Time|ImportPath)":.*"Action":/m.test(text.slice(0, 1 << 16)),
  read(text) {
    const packages = [...groupBy(readEvents(text), (event) => event.Package)];
    const processes = packages.map(([name, events]) => describePackage(name, events));
    const problems = explainFailures(text, packages, processes);
    if (packages.length === 0 && problems.length === 0)
      throw new UnreadableFile('it is from `go test -json`, but no test or package ended in it');
    return { processes, problems };
  },
};
