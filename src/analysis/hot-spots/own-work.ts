// What a test, a fixture or a class was doing at each instant, and which tests are slow enough to be named.
import { groupBy, memoize, sumBy } from '../../model/collections.js';
import { toInterval, toIntervals } from '../../model/intervals.js';
import { LIMITS } from '../../model/limits.js';
import { parseLocation } from '../../model/location.js';
import { type Entry, listActivities, locateEntry, type Span } from '../../model/profile.js';
import { quote } from '../../model/text.js';
import { findRunnerOf } from '../../runners/index.js';
import type { Patterns } from '../patterns/index.js';
import { elapsedSeconds } from '../totals.js';
import { type Label, labelFixture, labelProgram, labelTest, labelTimedRequests, nameCases } from './labels.js';
import { type Layer, makeLayer, mapLayer, type Stretch } from './layers.js';
import type { ProgramLayers } from './programs.js';

/** A test is named if it takes this share of the run. */
const SLOW_TEST_SHARE = 0.02;

/** When a test or a class that no hook followed ran, or is likely to have. */
function listResultTimes(entry: Entry): Stretch<Entry>[] {
  const { likely_start_s: start_s, elapsed_s: duration_s = 0, spans = [], measured } = entry;
  const periods = measured.sleep ? [] : [...spans, { start_s, duration_s }];
  return toIntervals(periods).map((time) => ({ ...time, value: entry }));
}

export class OwnWork {
  private readonly slowTests: Set<string>;
  private readonly results: Layer<Entry>;

  constructor(
    { sequences: { entries }, run }: Patterns,
    private readonly programs: ProgramLayers,
  ) {
    const tests = entries.filter(({ role }) => role === 'test');
    const least = (run?.elapsed_s ?? 0) * SLOW_TEST_SHARE;
    const slow = [...groupBy(tests, nameCases)].filter(
      ([, cases]) => sumBy(cases, (test) => elapsedSeconds(test) ?? 0) >= least,
    );
    this.slowTests = new Set(slow.map(([name]) => name));
    const ofResults = entries.filter(({ role }) => role === 'test' || role === 'file');
    this.results = makeLayer(ofResults.flatMap(listResultTimes), ({ role }) => Number(role === 'test'));
  }

  /** The slow tests and the classes' set-ups that a result file tells of, for a call that ran them. */
  readonly insideCall: Layer<Label> = (whole) =>
    mapLayer(this.results, (entry) => {
      const label = this.labelWhole(entry);
      return label.isSpecific ? label : undefined;
    })(whole);

  /** Deepest first. The last layer has every instant. */
  listLayers(entry: Entry | undefined): Layer<Label>[] {
    if (!entry?.spans) return [];
    const place = locateEntry(entry);
    const programs = this.programs
      .ofWorker(entry.worker)
      .map((layer) => mapLayer(layer, (one) => labelProgram(one, place)));
    const isOfClass = (test: Entry): boolean =>
      entry.role === 'file' && test.role === 'test' && test.name.startsWith(entry.name);
    const tests = mapLayer(this.results, (test) => (isOfClass(test) ? this.labelWhole(test) : undefined));
    const hasParts = entry.activities.length > 0 || entry.spans.some(isNamedFixture);
    const rest: Layer<Label> = ({ start, end }) => [{ start, end, value: this.labelWhole(entry) }];
    return [...programs, tests, ...(hasParts ? [this.listParts(entry)] : []), rest];
  }

  /** Its fixtures, and within those its requests to what is no container. */
  private readonly listParts = memoize((entry: Entry): Layer<Label> => {
    const fixtures = (entry.spans ?? []).filter(isNamedFixture);
    const requests = listActivities(entry, 'requests').filter(({ service }) => service === undefined);
    const stretches = [
      ...fixtures.map((span) => ({ ...toInterval(span), value: labelFixture(entry, span) })),
      ...requests.map((one) => ({ ...toInterval(one), value: labelTimedRequests(one) })),
    ];
    return makeLayer(stretches, ({ times }) => Number(times !== undefined));
  });

  private labelWhole(entry: Entry): Label {
    const { role, name, file = '.' } = entry;
    if (role === 'test') return labelTest(entry, this.slowTests.has(nameCases(entry)));
    if (findRunnerOf(entry)?.runsPackages)
      return { what: `The tests of ${quote(name)}`, location: entry.location ?? parseLocation(file), occasion: entry };
    return {
      what: `Setting up ${quote(name)}`,
      location: locateEntry(entry),
      isOfPlace: true,
      isSpecific: true,
      occasion: entry,
      times: Number(role === 'file'),
      fixture: name,
    };
  }
}

function isNamedFixture({ fixture, duration_s }: Span): boolean {
  return fixture !== undefined && duration_s >= LIMITS.briefSeconds;
}
