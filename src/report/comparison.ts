// One report with a column for each leg of a matrix.
import type { Analysis } from '../analysis/analysis.js';
import { differencesAcross, SAME_SPEED, whySlower } from '../analysis/comparison/across.js';
import { groupBy, largest, maxOf, sumBy, unique } from '../model/collections.js';
import { NO_BASELINE } from '../model/problems.js';
import type { Problem } from '../model/profile.js';
import { duration, grouped, listed } from '../model/text.js';
import { type Block, code, type ColumnOf, type Inline, message, paragraph, section, table } from './document.js';
import { againstBaseline, baselineVerdict, unitName } from './sections/baseline.js';
import { NOT_MEASURED, seconds } from './sections/cells.js';
import { findingLines } from './sections/findings.js';
import { verdictOf } from './sections/headline.js';
import { notes, warnings } from './sections/problems.js';

export interface Leg {
  label: string;
  analysis: Analysis;
}

const SHOWN = 10;

function legColumns<T>(legs: readonly Leg[], cell: (item: T, leg: Analysis, index: number) => string): ColumnOf<T>[] {
  return legs.map(({ label, analysis }, index) => ({
    title: label,
    numeric: true,
    cell: (item) => cell(item, analysis, index),
  }));
}

/** What a reviewer wants to know first. */
function regressionSentence(legs: readonly Leg[]): Block[] {
  const verdicts = legs.flatMap(({ label, analysis: { run } }) => (run?.baseline ? { label, ...run.baseline } : []));
  const [first] = verdicts;
  if (!first || legs.length < 2) return [];
  const slower = verdicts.filter(({ regressions }) => regressions > 0);
  const verdict = baselineVerdict({ regressions: sumBy(slower, ({ regressions }) => regressions) });
  const where = listed((slower.length > 0 ? slower : verdicts).map(({ label }) => label));
  return [paragraph({ strong: `${verdict} against ${first.against}` }, ` on ${where}.`)];
}

function fewerWorkers(slow: Leg, fast: Leg): string | undefined {
  const [few, many] = [slow.analysis.breakdown?.workers, fast.analysis.breakdown?.workers];
  return few && many && few < many ? `fewer tests at once: ${few}, against ${many}` : undefined;
}

function gapSentence(legs: readonly Leg[]): Block[] {
  const byClock = legs.every(({ analysis }) => analysis.breakdown);
  const timeOf = ({ analysis }: Leg): number =>
    byClock ? (analysis.breakdown?.elapsed ?? 0) : analysis.totals.docker.total;
  const [[slow], [fast]] = [largest(legs, 1, timeOf), largest(legs, 1, (leg) => -timeOf(leg))];
  if (legs.length < 2 || !slow || !fast || timeOf(fast) === 0) return [];
  const ratio = timeOf(slow) / timeOf(fast);
  const where = byClock ? '' : ' in docker';
  if (ratio < SAME_SPEED)
    return [paragraph(`${listed(legs.map(({ label }) => label))} took about the same time${where}.`)];
  const why =
    whySlower(slow.analysis.profile, fast.analysis.profile, timeOf(slow) - timeOf(fast)) ?? fewerWorkers(slow, fast);
  const gap = `${slow.label} took ${ratio.toFixed(1)}x as long${where} as ${fast.label}, ${duration(timeOf(slow) - timeOf(fast))} more.`;
  return [paragraph({ strong: gap }, ...(why === undefined ? [] : message(` The main cause is ${why}.`)))];
}

function totals(legs: readonly Leg[]): Block[] {
  const anyParallel = legs.some(({ analysis }) => (analysis.breakdown?.workers ?? 1) > 1);
  const anyBaseline = legs.some(({ analysis }) => analysis.run?.baseline);
  const rows: [string, (leg: Analysis) => string][] = [
    ['Result', ({ run }) => verdictOf(run) ?? ''],
    ['Elapsed', ({ breakdown }) => seconds(breakdown?.elapsed)],
    [
      'Docker, summed',
      ({ totals, coverage }) => (coverage.calls === 'none' ? NOT_MEASURED : duration(totals.docker.total)),
    ],
    [
      'Sleep, summed',
      ({ totals, coverage }) => (coverage.sleeps === 'none' ? NOT_MEASURED : duration(totals.sleep.total)),
    ],
    [
      'Docker calls',
      ({ totals, coverage }) => (coverage.calls === 'none' ? NOT_MEASURED : grouped(totals.docker.count)),
    ],
    ['Tests', ({ profile }) => grouped(profile.tests.length)],
    ['Workers', ({ breakdown }) => (anyParallel ? String(breakdown?.workers ?? NOT_MEASURED) : '')],
    ['Baseline', ({ run }) => (run?.baseline ? baselineVerdict(run.baseline) : anyBaseline ? 'none' : '')],
  ];
  const known = rows.filter(([, cell]) => legs.some(({ analysis }) => cell(analysis) !== ''));
  return table(known, [
    { title: 'Totals', cell: ([name]) => name },
    ...legColumns<(typeof rows)[number]>(legs, ([, cell], leg) => cell(leg)),
  ]);
}

function operations(legs: readonly Leg[]): Block[] {
  const tallies = legs.map(({ analysis }) => new Map(analysis.totals.byOperation));
  const names = unique(tallies.flatMap((byName) => [...byName.keys()]));
  const shown = largest(names, SHOWN, (name) => maxOf(tallies, (byName) => byName.get(name)?.total ?? 0));
  return section(
    'Time by operation',
    table(shown, [
      { title: 'Operation', cell: code },
      ...legColumns<string>(legs, (name, _, index) => {
        const tally = tallies[index]?.get(name);
        return tally ? `${duration(tally.total)} (${grouped(tally.count)} × ${duration(tally.average)})` : '–';
      }),
    ]),
  );
}

function differences(legs: readonly Leg[]): Block[] {
  const rows = differencesAcross(legs.map(({ analysis }) => analysis.profile)).slice(0, SHOWN);
  return section(
    'Tests that differ most',
    table(rows, [
      { title: 'Test or fixture', cell: unitName },
      ...legColumns<(typeof rows)[number]>(legs, (row, _, index) =>
        row.seconds[index] === undefined ? '–' : seconds(row.seconds[index]),
      ),
      {
        title: 'Why the slowest is slower',
        optional: true,
        cell: ({ explanation }) => message(explanation),
      },
    ]),
  );
}

/** Each finding once, with the figure of the leg where it saves the most. */
function findings(legs: readonly Leg[]): Block[] {
  const all = legs.flatMap(({ label, analysis }) => analysis.findings.map((finding) => ({ label, finding })));
  const same = groupBy(all, ({ finding }) => `${finding.rule} ${finding.location ?? ''} ${finding.title}`);
  const items = largest(same.values(), SHOWN, (group) => maxOf(group, ({ finding }) => finding.saving_s ?? 0)).flatMap(
    (group) =>
      largest(group, 1, ({ finding }) => finding.saving_s ?? 0).map(({ finding }) => {
        const perLeg = group.map(({ label, finding: { saving_s } }) =>
          saving_s === null ? label : `${label} (${duration(saving_s)})`,
        );
        const seenOn: Inline[][] = legs.length > 1 ? [[`On ${listed(perLeg)}.`]] : [];
        return [...findingLines(finding), ...seenOn];
      }),
  );
  return section('What to change', items.length > 0 ? [{ kind: 'list', ordered: true, items }] : []);
}

/** `problems` are the comparison's own, such as a leg that could not be read. */
export function comparisonSummary(legs: readonly Leg[], problems: readonly Problem[]): Block[] {
  const ofLegs = legs.flatMap(({ label, analysis }) =>
    analysis.profile.problems
      .filter(({ level, code }) => level === 'warning' || code === NO_BASELINE)
      .map((problem) => ({ ...problem, message: `${label}: ${problem.message}` })),
  );
  const all = [...problems, ...ofLegs];
  const title: Block = {
    kind: 'title',
    text: legs.length > 0 ? `Docker test profile: ${listed(legs.map(({ label }) => label))}` : 'Docker test profile',
  };
  if (legs.length === 0) return [title, ...warnings(all)];
  return [
    title,
    ...regressionSentence(legs),
    ...gapSentence(legs),
    ...totals(legs),
    ...warnings(all),
    ...legs.flatMap(({ label, analysis }) => againstBaseline(analysis.run?.baseline, label)),
    ...findings(legs),
    ...operations(legs),
    ...differences(legs),
    ...notes(all),
  ];
}
