// Where the elapsed time went, by cause.
import type { Analysis } from '../../analysis/analysis.js';
import type { Cause, CauseTotal } from '../../analysis/causes/index.js';
import { largest } from '../../model/collections.js';
import { formatDuration, formatPercent, quote } from '../../model/text.js';
import { type Block, code, type Inline, message, paragraph, table } from '../document.js';
import { NOT_MEASURED, shareBar } from './cells.js';

/** For each cause: its row, and how the sentence "61% of it ..." goes on, in general and about one subject. */
const WORDS: Record<Cause, [row: string, general: string, about?: (subject: string) => string]> = {
  pull: ['Pulling images', 'pulling images', (image) => `pulling ${image}`],
  build: ['Building images', 'building images', (image) => `building ${image}`],
  startup: ['Starting containers', 'waiting for containers to start', (name) => `waiting for ${name} to start`],
  commands: ['Running commands', 'in docker commands', (name) => `running commands in ${name}`],
  shutdown: ['Stopping containers', 'stopping and removing containers', (name) => `stopping and removing ${name}`],
  sleep: ['Sleep', 'asleep', (place) => `asleep at ${place}`],
  idle: ['Idle', 'idle, with no process or container at work'],
  tests: ['Other test code', "in the tests' own code"],
  runner: ["The runner's start-up and collection", "in the test runner's start-up and collection"],
  steps: [
    'Steps with no docker or tests',
    'in steps with no docker or tests',
    (step) => `in the step ${step}, which has no docker or tests`,
  ],
  other: ['Other', 'in work that was not recorded'],
};

/** A subject speaks for its cause if it has this much of it. */
const MOST = 2 / 3;
const SHORTEST_ROW_S = 0.0005;
/** The shares of the run from which a lack is worth a sentence, and the least of it in seconds. */
const SHORT_OF = { cpu: 0.5, disk: 0.2, quota: 0.05, seconds: 3 };

export function nameCause(cause: Cause): string {
  return WORDS[cause][0];
}

/** Finishes the report's first sentence, as in ", 61% of it waiting for `postgres:16` to start". */
export function describeMainCause({ causes, breakdown, entries }: Analysis): string {
  const [first] = causes?.totals ?? [];
  if (!first || !breakdown || entries.length === 0) return '';
  const [, general, about] = WORDS[first.cause];
  const main = first.main && first.main.seconds >= first.seconds * MOST ? first.main : undefined;
  const [seconds, words] = main && about ? [main.seconds, about(quote(main.subject))] : [first.seconds, general];
  return `, ${formatPercent(seconds / breakdown.elapsed)} of it ${words}`;
}

function describeSubject({ main, seconds }: CauseTotal): Inline[] {
  if (!main || main.seconds < seconds / 4) return [];
  return [code(main.subject), main.seconds < seconds * 0.95 ? ` (${formatDuration(main.seconds)})` : ''];
}

function describeShortages({ run, breakdown, lives }: Analysis): Block[] {
  const lasted = (seconds = 0, share: number): string | false =>
    seconds >= Math.max(SHORT_OF.seconds, (breakdown?.elapsed ?? 0) * share) && formatDuration(seconds);
  const [cpu, disk] = [lasted(run?.short_of_cpu_s, SHORT_OF.cpu), lasted(run?.short_of_disk_s, SHORT_OF.disk)];
  const [held] = largest(lives, 1, ({ container }) => container.throttled_s ?? 0);
  const throttled = lasted(held?.container.throttled_s, SHORT_OF.quota);
  const sentences = [
    cpu && `The machine was short of CPU: for ${cpu}, some process was waiting for a core.`,
    disk && `The machine's disk was slow: for ${disk}, all work was waiting for it.`,
    throttled && `${quote(held?.title ?? '')} was throttled by its CPU limit for ${throttled}.`,
  ].filter((sentence) => sentence !== false);
  return sentences.length > 0 ? [paragraph(...message(sentences.join(' ')))] : [];
}

export function whereTimeWent(analysis: Analysis): Block[] {
  const { causes, breakdown, entries, unmeasured } = analysis;
  if (!causes || !breakdown || entries.length === 0) return [];
  // Where no call was seen, the sentence above says so once for all their causes.
  const gaps = unmeasured.filter(
    (cause) => ['sleep', 'idle'].includes(cause) || (cause === 'pull' && !unmeasured.includes('build')),
  );
  const rows: { cause: Cause; total?: CauseTotal }[] = [
    ...causes.totals.filter(({ seconds }) => seconds >= SHORTEST_ROW_S).map((total) => ({ cause: total.cause, total })),
    ...gaps.map((cause) => ({ cause })),
  ];
  const shown = table(rows, [
    { title: 'Where the time went', cell: ({ cause }) => WORDS[cause][0] },
    { title: 'Elapsed', numeric: true, cell: ({ total }) => (total ? formatDuration(total.seconds) : NOT_MEASURED) },
    { title: 'Share', cell: ({ total }) => (total ? shareBar(total.seconds, breakdown.elapsed) : '') },
    { title: 'Mostly', optional: true, cell: ({ total }) => (total ? describeSubject(total) : '') },
  ]);
  return [...shown, ...describeShortages(analysis)];
}
