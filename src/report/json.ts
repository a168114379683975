// Writes `docker-test-profile.json` in chunks, a call to a line.
import type { Analysis } from '../analysis/analysis.js';
import { fixturesOf } from '../analysis/groups.js';
import { elapsedOf, type Totals, totalsOf } from '../analysis/totals.js';
import { groupBy, sumBy } from '../model/collections.js';
import { milli } from '../model/intervals.js';
import { type Entry, FORMAT_VERSION } from '../model/profile.js';
import type { ProfileDocument } from '../model/profile-document.js';

function orNull(seconds: number | undefined): number | null {
  return seconds === undefined ? null : milli(seconds);
}

function totalKeys({ docker, sleep, byOperation }: Totals) {
  return {
    total_docker_s: milli(docker.total),
    total_sleep_s: milli(sleep.total),
    total_wall_s: milli(docker.total + sleep.total),
    by_subcommand: Object.fromEntries(
      byOperation.map(([operation, { count, total, average, longest }]) => [
        operation,
        { count, total_s: milli(total), avg_s: milli(average), max_s: milli(longest) },
      ]),
    ),
  };
}

function summaryOf({ profile, totals, coverage, breakdown, partial }: Analysis): ProfileDocument['summary'] {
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
          docker_s: milli(breakdown.docker),
          sleep_s: milli(breakdown.sleep),
          test_code_s: orNull(breakdown.testCode),
          outside_tests_s: milli(breakdown.rest),
        }
      : null,
  };
}

function phasesOf(entry: Entry): Record<string, number> | undefined {
  const phases = [...groupBy(entry.spans ?? [], (span) => span.phase)].flatMap(([phase, spans]) =>
    phase ? [[phase, milli(sumBy(spans, (span) => span.duration_s))] as const] : [],
  );
  return phases.length > 0 ? Object.fromEntries(phases) : undefined;
}

function entryDocument(entry: Entry): ProfileDocument['tests'][number] {
  const { spans, calls, sleeps, ...head } = entry;
  const fixtures = fixturesOf(entry).map(({ name, scope, seconds }) => ({ name, scope, elapsed_s: milli(seconds) }));
  return {
    ...head,
    elapsed_s: orNull(elapsedOf(entry)),
    ...totalKeys(totalsOf([entry])),
    call_count: calls.length,
    sleep_count: sleeps.length,
    phases: phasesOf(entry),
    fixtures: fixtures.length > 0 ? fixtures : undefined,
    spans,
    calls,
    sleeps,
  };
}

function* list<T>(items: readonly T[], indent: string, chunksOf: (item: T) => Iterable<string>): Generator<string> {
  let separator = '[\n';
  for (const item of items) {
    yield `${separator}${indent}  `;
    yield* chunksOf(item);
    separator = ',\n';
  }
  yield items.length === 0 ? '[]' : `\n${indent}]`;
}

function* entryChunks(entry: Entry): Generator<string> {
  let separator = '{\n';
  for (const [key, value] of Object.entries(entryDocument(entry)) as [string, unknown][]) {
    if (value === undefined) continue;
    yield `${separator}      "${key}": `;
    if (Array.isArray(value)) yield* list(value, '      ', (item) => [JSON.stringify(item)]);
    else yield JSON.stringify(value);
    separator = ',\n';
  }
  yield '\n    }';
}

export function* renderJson(analysis: Analysis): Generator<string> {
  const { facts } = analysis;
  const head: Omit<ProfileDocument, 'tests' | 'shared' | 'containers'> = {
    format_version: FORMAT_VERSION,
    run: analysis.run ?? null,
    runs: facts.runs.length > 1 ? facts.runs : undefined,
    summary: summaryOf(analysis),
    findings: analysis.findings.map(({ stretches, ...finding }) => finding),
    problems: facts.problems,
  };
  yield JSON.stringify(head, null, 2).replace(/\n}$/, '');
  yield ',\n  "containers": ';
  yield* list(facts.containers, '  ', (container) => [JSON.stringify(container)]);
  yield ',\n  "shared": ';
  yield* list(facts.shared, '  ', entryChunks);
  yield ',\n  "tests": ';
  yield* list(facts.tests, '  ', entryChunks);
  yield '\n}\n';
}
