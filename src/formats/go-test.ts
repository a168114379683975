// Reads the output of `go test -json`. Each package is a process.
import * as v from 'valibot';
import { groupBy } from '../model/collections.js';
import { subtract } from '../model/intervals.js';
import type { ProcessResults, TestResult } from '../model/test-results.js';
import { UnreadableFile } from './decode.js';
import { findTests, type GoTest, placeTest } from './go-times.js';
import type { Importer } from './index.js';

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

function describeTest(test: GoTest, prefix: string): TestResult {
  const { stretches, end } = placeTest(test);
  const spans = subtract(
    stretches,
    test.subtests.flatMap((subtest) => placeTest(subtest).stretches),
  );
  return {
    name: prefix + test.name,
    outcome: test.result ? test.result.outcome : 'unfinished',
    start: test.started,
    end,
    // A test too short for the clock to see is still a test.
    spans: spans.length > 0 ? spans : [{ start: test.started, end: test.started }],
  };
}

function describePackage(name: string, events: [GoEvent, ...GoEvent[]]): ProcessResults {
  const tests = findTests(events).map((test) => describeTest(test, name && `${name}::`));
  return { runner: 'go', start: events[0].Time, end: (events.at(-1) ?? events[0]).Time, tests };
}

export const goTestImporter: Importer = {
  detect: (text) => /^\{"(?:Time|ImportPath)":.*"Action":/m.test(text.slice(0, 1 << 16)),
  read(text) {
    const packages = [...groupBy(readEvents(text), (event) => event.Package)];
    if (packages.length === 0)
      throw new UnreadableFile('it is from `go test -json`, but no test or package ended in it');
    return { processes: packages.map(([name, events]) => describePackage(name, events)) };
  },
};
