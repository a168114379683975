// Writes `docker-test-profile.json` in chunks, a call to a line.
import type { Analysis } from '../analysis/analysis.js';
import { listFixtureUses } from '../analysis/groups.js';
import { computeTotals, elapsedSeconds, type Totals } from '../analysis/totals.js';
import type { ProfileDocument } from '../formats/profile-document.js';
import { groupBy, sumBy } from '../model/collections.js';
import { roundToMilli } from '../model/intervals.js';
import {
  callSchema,
  containerSchema,
  type Entry,
  entryHeadSchema,
  FORMAT_VERSION,
  sleepSchema,
} from '../model/profile.js';

function orNull(seconds: number | undefined): number | null {
  return seconds === undefined ? null : roundToMilli(seconds);
}

function totalKeys({ docker, sleep, byOperation }: Totals) {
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

function summarise({ profile, totals, coverage, breakdown, partial }: Analysis): ProfileDocument['summary'] {
  return {
    total_tests: profile.tests.length,
    total_calls: totals.docker.count,
    total_sleeps: totals.sleep.count,
    ...totalKeys(totals),
    calls_measured: coverage.calls,
    sleeps_measured: coverage.sleeps,
    partial,
    elapsed_s: orNull(breakdown?.elapsed),
    busy_docker_s: coverage.calls === 'none' ? null : orNull(breakdown?.docker),
    busy_sleep_s: coverage.sleeps === 'none' ? null : orNull(breakdown?.sleepBusy),
    unexplained_s: orNull(breakdown && breakdown.rest + (breakdown.testCode ?? 0)),
    workers: breakdown?.workers ?? null,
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

function sumPhases(entry: Entry): Record<string, number> | undefined {
  const phases = [...groupBy(entry.spans ?? [], (span) => span.phase)].flatMap(([phase, spans]) =>
    phase ? [[phase, roundToMilli(sumBy(spans, (span) => span.duration_s))] as const] : [],
  );
  return phases.length > 0 ? Object.fromEntries(phases) : undefined;
}

type EntryDocument = ProfileDocument['tests'][number];

function derivedKeys(entry: Entry): Omit<EntryDocument, Exclude<keyof Entry, 'elapsed_s'>> {
  const fixtures = listFixtureUses(entry).map(({ name, scope, seconds }) => ({
    name,
    scope,
    elapsed_s: roundToMilli(seconds),
  }));
  const { total_docker_s, total_sleep_s, total_wall_s, by_subcommand } = totalKeys(computeTotals([entry]));
  return {
    elapsed_s: orNull(elapsedSeconds(entry)),
    total_docker_s,
    total_sleep_s,
    total_wall_s,
    call_count: entry.calls.length,
    sleep_count: entry.sleeps.length,
    by_subcommand,
    phases: sumPhases(entry),
    fixtures: fixtures.length > 0 ? fixtures : undefined,
  };
}

/** Orders the keys as the schema does, so that a record is written the same way wherever it came from. */
function inKeyOrder<T extends object>(record: T, { entries }: { entries: object }): T {
  return Object.fromEntries(Object.keys(entries).map((key) => [key, record[key as keyof T]])) as T;
}

const RECORDS_IN_A_CHUNK = 1000;

/** A record to a line. Inside a JSON string, a quotation mark that a letter follows has a backslash before it. */
function* records(items: readonly object[], indent: string): Generator<string> {
  for (let first = 0; first < items.length; first += RECORDS_IN_A_CHUNK) {
    const lines = JSON.stringify(items.slice(first, first + RECORDS_IN_A_CHUNK))
      .slice(1, -1)
      .replace(/\},\{"(?=\w)/g, `},\n${indent}  {"`);
    yield `${first === 0 ? '[' : ','}\n${indent}  ${lines}`;
  }
  yield items.length === 0 ? '[]' : `\n${indent}]`;
}

function* entries(list: readonly Entry[]): Generator<string> {
  for (const [index, entry] of list.entries()) {
    const { spans, elapsed_s, ...head } = inKeyOrder(entry, entryHeadSchema);
    const calls = entry.calls.map((call) => inKeyOrder(call, callSchema));
    const sleeps = entry.sleeps.map((sleep) => inKeyOrder(sleep, sleepSchema));
    const [facts, derived] = [head, derivedKeys(entry)].map((keys) => JSON.stringify(keys).slice(1, -1));
    yield `${index === 0 ? '[' : ','}\n    {\n      ${facts ?? ''},\n      ${derived ?? ''}`;
    for (const [key, items] of Object.entries({ spans, calls, sleeps })) {
      if (!items) continue;
      yield `,\n      "${key}": `;
      yield* records(items, '      ');
    }
    yield '\n    }';
  }
  yield list.length === 0 ? '[]' : '\n  ]';
}

export function* renderJson(analysis: Analysis): Generator<string> {
  const { facts } = analysis;
  const head: Omit<ProfileDocument, 'tests' | 'shared' | 'containers'> = {
    format_version: FORMAT_VERSION,
    run: analysis.run ?? null,
    runs: facts.runs.length > 1 ? facts.runs : undefined,
    summary: summarise(analysis),
    findings: analysis.findings.map(({ stretches, ...finding }) => finding),
    problems: facts.problems,
  };
  yield JSON.stringify(head, null, 2).replace(/\n}$/, '');
  yield ',\n  "containers": ';
  yield* records(
    facts.containers.map((container) => inKeyOrder(container, containerSchema)),
    '  ',
  );
  yield ',\n  "shared": ';
  yield* entries(facts.shared);
  yield ',\n  "tests": ';
  yield* entries(facts.tests);
  yield '\n}\n';
}
