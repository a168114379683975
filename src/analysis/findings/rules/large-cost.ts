// Names whatever takes a large part of the run and has no finding, although we cannot say what a change would gain.
import { does } from '../../../docker/operations.js';
import { groupBy, largest, sumBy, unique } from '../../../model/collections.js';
import { busyTime, clip, IntervalIndex, intervalLength } from '../../../model/intervals.js';
import { formatLocation } from '../../../model/location.js';
import { locateEntry } from '../../../model/profile.js';
import { formatDuration, formatPercent, pluralize, quote } from '../../../model/text.js';
import type { Cause, Piece } from '../../causes/index.js';
import type { Life } from '../../lives.js';
import { findLocation, isCall, type Placed, type PlacedCall } from '../../patterns/sequences.js';
import type { Cut } from '../../replay/index.js';
import type { Finding, Place, Proposal, RuleInput } from '../finding.js';
import { atCaller, atService, atTest } from '../places.js';

const LARGE = { share: 0.2, seconds: 2 };
/** A cost has a finding if findings are about this much of it. */
const COVERED = 1 / 3;
const NEGLIGIBLE_SHARE = 0.001;

/** A cost's title, in general and about one subject, and what usually helps. */
type Advice = [general: string, about: (subject: string) => string, help: string];

const ADVICE: Record<Cause, Advice> = {
  pull: [
    'Pulling images',
    (image) => `Pulling ${image}`,
    'use a smaller image or a nearer registry, or start the pull in the background at the top of the job',
  ],
  build: [
    'Building images',
    (image) => `Building ${image}`,
    'keep the build cache between jobs, or build once and pull the image here',
  ],
  startup: [
    'Starting containers',
    (name) => `Starting ${name}`,
    'do its set-up when the image is built, keep its data on a `tmpfs`, and start it beside other work',
  ],
  commands: [
    'Running commands',
    (name) => `Running commands in ${name}`,
    'find what the command itself spends its time on, or run several at once',
  ],
  shutdown: [
    'Removing containers',
    (name) => `Removing ${name}`,
    'remove containers together or in the background, or leave them to the end of the job',
  ],
  sleep: ['Sleeping', () => 'Sleeping', 'make what it waits for come sooner, or wait for several things at once'],
  idle: ['Waiting with nothing at work', () => '', 'look for a timeout that runs out, or for a slow network request'],
  tests: [
    "The tests' own code",
    () => '',
    'find what the slowest tests compute or wait for, or use more workers if the tests share no state',
  ],
  runner: [
    "The test runner's start-up and collection",
    () => '',
    'cache what it compiles between jobs, import less at the top of test files, and start fewer processes',
  ],
  steps: [
    'Work that is neither docker nor a test',
    (step) => `The step ${step}`,
    'cache what it installs or compiles, or move it to a job that runs beside this one',
  ],
  other: [
    'Work that is neither docker nor a test',
    () => '',
    'look at what the command installs or compiles before its tests, and cache that',
  ],
};
const IDLE_COMMAND: Advice = [
  'A command that only waits',
  (name) => `A command that only waits in ${name}`,
  'give it a timeout and try again, or find what it waits for',
];
const IDLE_SHARE = 0.1;
const MANY_STARTS: Advice = [
  ADVICE.startup[0],
  ADVICE.startup[1],
  'start fewer containers, or start them side by side',
];
/** A container that is ready this soon has no set-up worth moving. */
const QUICK_BOOT_S = 1;

type Pieces = [Piece, ...Piece[]];

const total = (pieces: readonly Piece[]): number => sumBy(pieces, ({ seconds }) => seconds);

function findBootSeconds({ ready, container }: Life): number {
  return ready?.seconds ?? container.entrypoint_s ?? 0;
}

/** The calls and sleeps of the same worker that take up most of the pieces. */
function findDoers(pieces: Pieces, { patterns }: RuleInput): Placed[] {
  const met = pieces.flatMap((piece) => {
    const overlap = ({ start, end }: Placed): number => Math.min(end, piece.end) - Math.max(start, piece.start);
    const during = piece.entry ? patterns.sequences.during(piece.entry, piece) : [];
    return largest(
      during.filter((placed) => !placed.activity.stream && overlap(placed) > 0),
      1,
      overlap,
    );
  });
  return unique(met);
}

/** A request that waits for a container says nothing of what that runs, and the one that made the container does. */
function describeCall(call: PlacedCall, { patterns }: RuleInput): string {
  const [container] = does(call.activity.operation, 'waits') ? patterns.findContainers(call) : [];
  const { argv } = ((container && patterns.findCreator(container)) ?? call).activity;
  return argv.replace(/\b([0-9a-f]{12})[0-9a-f]{52}\b/g, '$1');
}

function describe(pieces: Pieces, input: RuleInput): Place & { detail: string; advice?: Advice | undefined } {
  const [{ cause }] = pieces;
  const [main = pieces[0]] = largest(pieces, 1, ({ seconds }) => seconds);
  const doers = findDoers(pieces, input);
  const lives = unique(pieces.flatMap(({ life }) => life ?? []));
  const [slowest] = largest(lives, 1, findBootSeconds);
  if (cause === 'startup' && slowest) {
    const isQuick = lives.length > 1 && findBootSeconds(slowest) < QUICK_BOOT_S;
    const detail = lives.length > 1 ? ` That is ${pluralize(lives.length, 'start')}.` : '';
    return { ...atService(slowest), detail, advice: isQuick ? MANY_STARTS : undefined };
  }
  const place = atTest(doers);
  const atPlace = doers.filter((doer) => formatLocation(findLocation(doer)) === formatLocation(place.location));
  const [longest] = largest(atPlace, 1, intervalLength);
  if (longest && isCall(longest)) {
    const seconds = intervalLength(longest);
    const [{ cpu_s = Infinity } = {}] =
      cause === 'commands' && !main.life?.container.service ? input.patterns.findContainers(longest) : [];
    const isIdle = cpu_s < seconds * IDLE_SHARE && seconds > total(pieces) / 2;
    const idle = isIdle
      ? ` Its container used ${formatDuration(cpu_s)} of CPU in all, so it was waiting and not working.`
      : '';
    const shared = seconds > total(pieces) * 1.1 ? ', part of which is counted for what went on beside it' : '';
    const detail = ` The longest call${atPlace.length < doers.length ? ' there' : ''} is ${quote(describeCall(longest, input))}, at ${formatDuration(seconds)}${shared}.${idle}`;
    return { ...place, detail, advice: isIdle ? IDLE_COMMAND : undefined };
  }
  if (longest) return { ...atCaller(doers), detail: '' };
  const [own = pieces] = largest(groupBy(pieces, ({ entry }) => entry).values(), 1, total);
  const { entry } = own[0];
  if (!entry || entry.role === 'outside' || entry.role === 'collection')
    return { location: undefined, related: [], detail: '' };
  const detail = ` The most is in ${quote(entry.name)}: ${formatDuration(total(own))}.`;
  return { location: locateEntry(entry), related: [], detail };
}

/** The entries with the most of the cost come first. One with a negligible share of it is not concerned. */
function listCuts(pieces: Pieces): Cut[] {
  const least = total(pieces) * NEGLIGIBLE_SHARE;
  return [...groupBy(pieces, ({ entry }) => entry).values()]
    .map((own) => ({ own, seconds: total(own) }))
    .filter(({ seconds }) => seconds >= least)
    .sort((a, b) => b.seconds - a.seconds)
    .flatMap(({ own }) => own.flatMap(({ entry, start, end }) => (entry ? { entry, start, end } : [])));
}

export function largeCost(input: RuleInput, findings: readonly Finding[]): Proposal[] {
  const { causes, elapsed = 0, patterns } = input;
  if (patterns.sequences.entries.length === 0) return [];
  const stretches = findings.flatMap(({ saving_s, stretches: own }) => (saving_s === null ? [] : own));
  const advised = new Map(
    [...groupBy(stretches, ({ entry }) => entry.worker)].map(([worker, own]) => [worker, new IntervalIndex(own)]),
  );
  const covered = (piece: Piece): number =>
    busyTime(clip(piece, advised.get(piece.entry?.worker) ?? new IntervalIndex([])));
  const isLarge = (pieces: Pieces): boolean => total(pieces) > Math.max(LARGE.seconds, elapsed * LARGE.share);
  const hasFinding = (pieces: Pieces): boolean => sumBy(pieces, covered) >= sumBy(pieces, intervalLength) * COVERED;

  const costs = [...groupBy(causes?.pieces ?? [], ({ cause }) => cause).values()].filter(isLarge).flatMap((all) => {
    const open = [...groupBy(all, ({ subject }) => subject).values()].filter((own) => !hasFinding(own));
    const named = open.filter(isLarge).map((pieces) => ({ pieces, subject: pieces[0].subject }));
    const rest = open.flat() as Pieces;
    // A few subjects speak for their cause only if they are most of it.
    const areMost = total(named.flatMap(({ pieces }) => pieces)) >= total(rest) / 2;
    return areMost || !isLarge(rest) ? named : [{ pieces: rest, subject: undefined }];
  });
  return costs
    .sort((a, b) => total(b.pieces) - total(a.pieces))
    .map(({ pieces, subject }) => {
      const usual = ADVICE[pieces[0].cause];
      const { detail, advice: [general, about, help] = usual, ...place } = describe(pieces, input);
      return {
        rule: 'large-cost',
        title: (names) => `${names ? about(names) : general} takes a large part of the run`,
        subject,
        ...place,
        evidence: `${subject === undefined ? 'It' : usual[1](quote(subject))} took ${formatDuration(total(pieces))}, ${formatPercent(total(pieces) / elapsed)} of the run.${detail}`,
        fix: `What usually helps: ${help}.`,
        cuts: listCuts(pieces),
        size: { kind: 'not_sized' },
      };
    });
}
