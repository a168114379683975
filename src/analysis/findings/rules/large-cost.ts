// A large part of the run that no other rule has a fix for. It takes its place and its words from the hot spots.
import { CAUSES } from '../../../model/causes.js';
import { groupBy, largest, mapDefined, sumBy, unique } from '../../../model/collections.js';
import { busyTime, clip, IntervalIndex, intervalLength } from '../../../model/intervals.js';
import type { Program } from '../../../model/profile.js';
import { formatDuration, formatList, formatPercent, pluralize, quote } from '../../../model/text.js';
import { type HotSpot, nameHotSpot, type Part } from '../../hot-spots/index.js';
import type { Life } from '../../lives/life.js';
import { findBootSeconds } from '../../lives/readiness.js';
import type { Stretch } from '../../patterns/sequences.js';
import type { Proposal, Rule, RuleInput } from '../rule.js';

const LARGE = { share: 0.2, seconds: 2 };
/** A cost has a finding if findings are about this much of it. */
const COVERED = 1 / 3;
const MOST = 0.75;
const NEGLIGIBLE_SHARE = 0.001;
/** The evidence names up to so many hot spots, of those that have this share of the cost. */
const NAMED = { count: 3, share: 0.1 };

const IDLE_SHARE = 0.1;
const DISK_SHARE = 0.2;
const HELP = {
  idleCommand: 'give it a timeout and try again, or find what it waits for',
  manyStarts: 'start fewer containers, or start them side by side',
  oneRun: 'profile it with its own tools, cache its result, or run it beside other work',
  manyRuns: 'give each run more of the work, so that it starts less often, or run several at once',
  sleep: 'shorten it, or wait for the thing itself',
};
/** A container that is ready this soon has no set-up worth moving. */
const QUICK_BOOT_S = 1;

type SpotPart = Part & { spot: HotSpot };
type Parts = [SpotPart, ...SpotPart[]];

const total = (parts: readonly Part[]): number => sumBy(parts, ({ seconds }) => seconds);

/** A sentence on what the cost's containers show, and what helps if that is not the usual. */
function examineContainers(parts: Parts, main: HotSpot): { remark?: string; help?: string } {
  const [{ cause }] = parts;
  const lives = unique(mapDefined(parts, ({ life }) => life));
  const sum = (read: (life: Life) => number | undefined): number => sumBy(lives, (life) => read(life) ?? Infinity);
  const disk = sum(({ container }) => container.disk_wait_s ?? 0);
  if (disk >= total(parts) * DISK_SHARE)
    return { remark: `Processes there waited for the disk for ${formatDuration(disk)}.` };
  const quick = parts.filter(({ life }) => !life || (findBootSeconds(life) ?? 0) < QUICK_BOOT_S);
  if (cause === 'startup' && lives.length > 1 && total(quick) >= total(parts) * MOST) return { help: HELP.manyStarts };
  const cpu = sum(({ container }) => container.cpu_s);
  if (cause !== 'commands' || main.isSpecific || lives.length === 0 || cpu >= total(parts) * IDLE_SHARE) return {};
  return {
    remark: `Its container used ${formatDuration(cpu)} of CPU in all, so it was waiting and not working.`,
    help: HELP.idleCommand,
  };
}

function findProgramHelp({ kind }: Program, { count = 1 }: HotSpot): string {
  if (kind === 'sleep') return HELP.sleep;
  return count > 1 ? HELP.manyRuns : HELP.oneRun;
}

/** The entries with the most of the cost come first. One with a negligible share of it is not concerned. */
function listStretches(parts: Parts): Stretch[] {
  const least = total(parts) * NEGLIGIBLE_SHARE;
  return largest(groupBy(parts, ({ entry }) => entry).values(), Infinity, total)
    .filter((own) => total(own) >= least)
    .flatMap((own) => own.flatMap(({ entry, start, end }) => (entry ? { entry, start, end } : [])));
}

/** Its name within a sentence. */
function mention(spot: HotSpot): string {
  return nameHotSpot(spot).replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
}

function describeCount({ count = 1 }: HotSpot): string | false {
  return count > 1 && `It happened ${pluralize(count, 'time')}.`;
}

/** A hot spot that says what ran speaks for the cost if it is most of it, or large itself. Otherwise the cause does. */
function describe(parts: Parts, subject: string | undefined, elapsed: number): Proposal {
  const [{ cause, spot: anySpot }] = parts;
  const { title, titleAbout, help: usualHelp } = CAUSES[cause];
  const groups = groupBy(parts, ({ spot }) => spot);
  const bySpot = largest(groups, NAMED.count, ([, own]) => total(own));
  const [main = anySpot, ofMain = parts] = bySpot[0] ?? [];
  const speaks = main.isSpecific === true && total(ofMain) >= Math.min(total(parts) * MOST, elapsed * LARGE.share);
  const own = speaks ? ofMain : parts;
  const name = (names: string | undefined): string | undefined => (names && !speaks ? titleAbout?.(names) : undefined);
  const shown = bySpot.filter(([, some]) => total(some) >= total(parts) * NAMED.share);
  const listed = formatList(shown.map(([spot, some]) => `${mention(spot)} (${formatDuration(total(some))})`));
  const isOne = speaks || (shown.length === 1 && main.cause !== 'tests' && !main.isSpecific);
  const program = speaks ? own[0].label.program : undefined;
  const { remark, help = program ? findProgramHelp(program, main) : usualHelp } = examineContainers(own, main);
  const evidence = [
    `${name(subject && quote(subject)) ?? 'It'} took ${formatDuration(total(own))}, ${formatPercent(total(own) / elapsed)} of the run.`,
    isOne ? describeCount(main) : listed && `The most goes to ${listed}.`,
    remark,
  ];
  return {
    variant: JSON.stringify([cause, help, speaks && [mention(main), main.location]]),
    title: (names) =>
      speaks ? `Much of the run goes to ${mention(main)}` : `${name(names) ?? title} takes a large part of the run`,
    subject,
    location: main.location,
    related: [],
    evidence: evidence.filter(Boolean).join(' '),
    fix: `What usually helps: ${help}.`,
    cost: total(own),
    about: listStretches(own),
    tests: mapDefined(own, ({ label }) => label.test),
  };
}

function propose({ hotSpots, elapsed = 0, patterns, advised: stretches }: RuleInput): Proposal[] {
  if (patterns.sequences.entries.length === 0) return [];
  const advised = new Map(
    [...groupBy(stretches, ({ entry }) => entry.worker)].map(([worker, own]) => [worker, new IntervalIndex(own)]),
  );
  const covered = (part: Part): number =>
    busyTime(clip(part, advised.get(part.entry?.worker) ?? new IntervalIndex([])));
  const isLarge = (parts: readonly Part[]): boolean => total(parts) > Math.max(LARGE.seconds, elapsed * LARGE.share);
  const hasFinding = (parts: Parts): boolean => sumBy(parts, covered) >= sumBy(parts, intervalLength) * COVERED;

  const all = hotSpots.flatMap((spot) => spot.parts.map((part): SpotPart => ({ spot, ...part })));
  const costs = [...groupBy(all, ({ cause }) => cause).values()].filter(isLarge).flatMap((ofCause) => {
    // A large hot spot that says what ran is a cost of its own.
    const keyOf = ({ spot, subject }: SpotPart) =>
      spot.isSpecific && spot.seconds > Math.max(LARGE.seconds, elapsed * LARGE.share) ? spot : subject;
    const open = [...groupBy(ofCause, keyOf).values()].filter((own) => !hasFinding(own));
    const named = open.filter(isLarge).map((parts) => ({ parts, subject: parts[0].subject }));
    const rest = open.flat() as Parts;
    // A few subjects speak for their cause only if they are most of it.
    const areMost = total(named.flatMap(({ parts }) => parts)) >= total(rest) / 2;
    return areMost || !isLarge(rest) ? named : [{ parts: rest, subject: undefined }];
  });
  return largest(costs, Infinity, ({ parts }) => total(parts)).map(({ parts, subject }) =>
    describe(parts, subject, elapsed),
  );
}

export const largeCost: Rule = { name: 'large-cost', propose };
