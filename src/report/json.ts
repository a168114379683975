// Writes `docker-test-profile.json` in chunks, a call to a line.
import type { Analysis } from '../analysis/analysis.js';
import { listFixtureUses } from '../analysis/groups.js';
import { findDrift, listHistory, listTimeByCause } from '../analysis/history.js';
import { type HotSpot, listTestsIn } from '../analysis/hot-spots/index.js';
import { listBuilds, listPulls } from '../analysis/images.js';
import { computeTotals, elapsedSeconds, type Totals } from '../analysis/totals.js';
import { PUBLISHED_KINDS } from '../formats/activity-schemas.js';
import {
  containerSchema,
  jobStepSchema,
  problemSchema,
  programSchema,
  runSchema,
  spanSchema,
} from '../formats/fact-schemas.js';
import { ENTRY_FIELDS, FORMAT_VERSION, type ProfileDocument } from '../formats/profile-document.js';
import { publish, publishEach } from '../formats/publish.js';
import { nameCause } from '../model/causes.js';
import { groupBy, sumBy } from '../model/collections.js';
import { roundToMilli } from '../model/intervals.js';
import { type Activity, KIND_NAMES, KINDS, PER_ENTRY_KINDS } from '../model/kinds.js';
import { formatLocation } from '../model/location.js';
import { type Entry, listActivities } from '../model/profile.js';

const TESTS_OF_A_HOT_SPOT = 100;

function orNull(seconds: number | undefined): number | null {
  return seconds === undefined ? null : roundToMilli(seconds);
}

function totalKeys({ call: docker, sleep, byOperation }: Totals) {
  return {
    total_docker_s: roundToMilli(docker.total),
    total_sleep_s: roundToMilli(sleep.total),
    total_wall_s: roundToMilli(docker.total + sleep.total),
    by_subcommand: Object.fromEntries(
      byOperation.map(([operation, { count, total, average, longest }]) => [
        operation,
        { count, total_s: roundToMilli(total), avg_s: roundToMilli(average), max_s: roundToMilli(longest) },
      ]),
    ),
  };
}

function summarise(analysis: Analysis): ProfileDocument['summary'] {
  const { profile, totals, coverage, breakdown, partial } = analysis;
  return {
    total_tests: profile.tests.length,
    total_calls: totals.call.count,
    total_sleeps: totals.sleep.count,
    ...totalKeys(totals),
    calls_measured: coverage.call,
    sleeps_measured: coverage.sleep,
    partial,
    elapsed_s: orNull(breakdown?.elapsed),
    busy_docker_s: coverage.call === 'none' ? null : orNull(breakdown?.docker),
    busy_sleep_s: coverage.sleep === 'none' ? null : orNull(breakdown?.sleepBusy),
    unexplained_s: orNull(breakdown && breakdown.rest + (breakdown.testCode ?? 0)),
    workers: breakdown?.workers ?? null,
    time_by_cause: listTimeByCause(analysis),
    floor_s: orNull(analysis.floor),
    ignored_findings: analysis.ignored,
    breakdown: breakdown
      ? {
          docker_s: roundToMilli(breakdown.docker),
          sleep_s: roundToMilli(breakdown.sleep),
          test_code_s: orNull(breakdown.testCode),
          outside_tests_s: roundToMilli(breakdown.rest),
        }
      : null,
  };
}

function sumPhases({ spans = [] }: Entry): Record<string, number> | undefined {
  const known = [...groupBy(spans, ({ phase }) => phase)].filter(([phase]) => phase !== undefined);
  const sums = known.map(([phase = '', own]) => [phase, roundToMilli(sumBy(own, (span) => span.duration_s))] as const);
  return sums.length > 0 ? Object.fromEntries(sums) : undefined;
}

function formatDerivedKeys(entry: Entry): string {
  const fixtures = listFixtureUses(entry).map(({ name, scope, seconds }) => ({
    name,
    scope,
    elapsed_s: roundToMilli(seconds),
  }));
  const totals = computeTotals([entry]);
  const { by_subcommand, ...times } = totalKeys(totals);
  return formatKeys({
    elapsed_s: orNull(elapsedSeconds(entry)),
    ...times,
    call_count: totals.call.count,
    sleep_count: totals.sleep.count,
    by_subcommand,
    phases: sumPhases(entry),
    fixtures: fixtures.length > 0 ? fixtures : undefined,
  });
}

function publishActivity(activity: Activity): object {
  const { type, fields } = PUBLISHED_KINDS[activity.kind];
  const written = activity.asWritten ? Object.assign({}, activity, activity.asWritten) : activity;
  return { type, ...publish(written, fields) };
}

/** A record to a line. */
function formatRecords(records: readonly object[], indent: string): string {
  const lines = records.map((record) => `\n${indent}  ${JSON.stringify(record)}`);
  return records.length === 0 ? '[]' : `[${lines.join()}\n${indent}]`;
}

/** The keys of an object, without its braces. */
function formatKeys(record: object): string {
  return JSON.stringify(record).slice(1, -1);
}

const { spans: _spans, elapsed_s: _elapsed, ...HEAD_FIELDS } = ENTRY_FIELDS;

function* entries(list: readonly Entry[]): Generator<string> {
  for (const [index, entry] of list.entries()) {
    const { role, measured, spans } = entry;
    const head = publish(role === 'test' ? entry : { ...entry, kind: role }, HEAD_FIELDS);
    for (const kind of PER_ENTRY_KINDS) head[`${PUBLISHED_KINDS[kind].list}_measured`] = measured[kind] === 'all';
    for (const kind of PER_ENTRY_KINDS) {
      if (measured[kind] !== 'all') head[`${PUBLISHED_KINDS[kind].list}_gap`] = measured[kind];
    }
    yield `${index === 0 ? '[' : ','}\n    {\n      ${formatKeys(head)},\n      ${formatDerivedKeys(entry)}`;
    if (spans) yield `,\n      "spans": ${formatRecords(publishEach(spans, spanSchema), '      ')}`;
    for (const kind of KIND_NAMES) {
      const records = listActivities(entry, kind).map(publishActivity);
      if (records.length === 0 && !KINDS[kind].isPerEntry) continue;
      yield `,\n      "${PUBLISHED_KINDS[kind].list}": ${formatRecords(records, '      ')}`;
    }
    yield '\n    }';
  }
  yield list.length === 0 ? '[]' : '\n  ]';
}

function listImageWork({ entries }: Analysis): Required<Pick<ProfileDocument, 'pulls' | 'builds'>> {
  return {
    pulls: listPulls(entries).map(({ image, start_s = 0, duration_s }) => ({ image, start_s, duration_s })),
    builds: listBuilds(entries).map(
      ({ build: { image = null, service = null, start_s = 0, duration_s, context_bytes = null }, steps }) => ({
        ...{ image, service, start_s, duration_s, context_bytes },
        steps: steps.map(({ name, caller, duration_s, cached }) => ({
          name,
          location: formatLocation(caller) ?? null,
          duration_s,
          cached,
        })),
      }),
    ),
  };
}

function publishFindings({ findings }: Analysis): ProfileDocument['findings'] {
  return findings.map(({ stretches, highlightNote, betterFix, otherWays, ...finding }) => ({
    ...finding,
    other_way_for: betterFix && findings.indexOf(betterFix),
    location: formatLocation(finding.location) ?? null,
    related: finding.related.map(({ role, location }) => ({ role, location: formatLocation(location) })),
  }));
}

function publishWhatIf({ whatIf }: Analysis): ProfileDocument['what_if'] {
  if (!whatIf) return null;
  return {
    workers: whatIf.workers.map(({ count, elapsed }) => ({ count, elapsed_s: roundToMilli(elapsed) })),
    shards: whatIf.shards.map(({ count, elapsed, runner }) => ({
      count,
      elapsed_s: roundToMilli(elapsed),
      runner_s: roundToMilli(runner),
    })),
  };
}

function publishHotSpot({ cause, what, container, location, count, seconds, parts }: HotSpot) {
  const tests = listTestsIn(parts, TESTS_OF_A_HOT_SPOT);
  return {
    cause: nameCause(cause),
    what,
    container: container ?? null,
    location: formatLocation(location) ?? null,
    count: count ?? null,
    elapsed_s: roundToMilli(seconds),
    tests: tests.length > 0 ? tests : null,
  };
}

export function* renderJson(analysis: Analysis): Generator<string> {
  const { facts, run } = analysis;
  const history = listHistory(analysis);
  const head: Partial<Record<keyof ProfileDocument, unknown>> = {
    format_version: FORMAT_VERSION,
    run: run ? { ...publish(run, runSchema.entries), drift: findDrift(history) ?? null } : null,
    runs: facts.runs.length > 1 ? publishEach(facts.runs, runSchema) : undefined,
    summary: summarise(analysis),
    findings: publishFindings(analysis),
    hot_spots: analysis.hotSpots?.map(publishHotSpot) ?? null,
    what_if: publishWhatIf(analysis),
    history,
    problems: publishEach(facts.problems, problemSchema),
    job_steps: analysis.run?.job_steps && publishEach(analysis.run.job_steps, jobStepSchema),
  };
  yield JSON.stringify(head, null, 2).replace(/\n}$/, '');
  const containers = facts.containers.map((container, index) => {
    const ready = analysis.lives[index]?.ready;
    return {
      ...publish(container, containerSchema.entries),
      time_to_ready_s: orNull(ready?.seconds),
      ready_by: ready?.by ?? null,
    };
  });
  const programs = publishEach(facts.programs, programSchema);
  for (const [key, records] of Object.entries({ ...listImageWork(analysis), containers, programs })) {
    yield `,\n  "${key}": ${formatRecords(records, '  ')}`;
  }
  yield ',\n  "shared": ';
  yield* entries(facts.shared);
  yield ',\n  "tests": ';
  yield* entries(facts.tests);
  yield '\n}\n';
}
