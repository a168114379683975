// Runs the rules, has the schedule size what they propose, and ranks it by what the clock would gain.
import { groupBy, largest, maxBy, memoize, sumBy } from '../../model/collections.js';
import type { Program } from '../../model/profile.js';
import type { Causes } from '../causes/index.js';
import type { HotSpot } from '../hot-spots/index.js';
import { findLives } from '../lives/index.js';
import { type Life, makeLifeFinder } from '../lives/life.js';
import type { Patterns } from '../patterns/index.js';
import type { Stretch } from '../patterns/sequences.js';
import { type Edit, pickTasks } from '../schedule/edits.js';
import type { Task } from '../schedule/schedule.js';
import { ClaimedTime, sumStretches } from './claimed-time.js';
import type { Finding } from './finding.js';
import { Forecast } from './forecast.js';
import { isIgnored } from './ignore.js';
import { rank, type Settled } from './ranking.js';
import type { Proposal, Rule, RuleInput } from './rule.js';
import { RULES } from './rules/index.js';
import { chooseFix, listEdits, sizeFix, type SizingInput } from './sizing.js';
import { forecastScaling, type WhatIf } from './what-if.js';
import { wordFinding } from './wording.js';

const SMALLEST = { seconds: 1, share: 0.01 };
const SHORT_OF_CPU_SHARE = 0.5;

export interface Advice {
  findings: Finding[];
  /** How many more there would be without the `ignore` input. */
  ignored: number;
  /** How long the run would take with all the fixes. */
  floor: number | undefined;
  whatIf: WhatIf | undefined;
  /** By how much the unedited schedule misses the real clock, if that is so much that nothing was sized. */
  scheduleMiss: number | undefined;
}

/** What was recorded on one clock. `clock` is undefined if that is not the run's own. */
export interface Recorded {
  patterns: Patterns;
  lives: readonly Life[];
  programs: readonly Program[];
  clock: { elapsed: number; workers: number; causes: Causes; hotSpots: HotSpot[] } | undefined;
}

type Same = [Proposal, ...Proposal[]];

/** The proposals that take one fix, largest first. One that takes no time away adds nothing to the others. */
function groupByFix(proposals: readonly Proposal[]): Same[] {
  const measure = memoize(({ about, edit }: Proposal) => sumStretches(about ?? edit?.cuts ?? []));
  const groups = [...groupBy(proposals, ({ variant, isBound = false }) => JSON.stringify([variant, isBound])).values()];
  const adds = (one: Proposal, index: number): boolean => index === 0 || measure(one) > 0 || !one.edit;
  return groups.map((same) => largest(same, Infinity, measure).filter(adds) as Same);
}

/** One pass of the rules, in their order. */
class Adviser {
  readonly settled: (Settled & { isIgnored: boolean })[] = [];
  readonly sizing: SizingInput;
  readonly input: RuleInput;
  private readonly advised: Stretch[] = [];
  private readonly dropped = new Set<Task>();
  private readonly claimed = { shown: new ClaimedTime(), ignored: new ClaimedTime() };

  constructor({ patterns, lives, programs, clock }: Recorded, rules: readonly Rule[]) {
    const elapsed = patterns.run?.elapsed_s ?? 0;
    const smallest = Math.max(SMALLEST.seconds, elapsed * SMALLEST.share);
    const isShortOfCpu = (patterns.run?.short_of_cpu_s ?? 0) > elapsed * SHORT_OF_CPU_SHARE;
    const forecast = clock && new Forecast(patterns, lives, clock.elapsed);
    this.input = {
      patterns,
      lives,
      findLives: makeLifeFinder(patterns, lives),
      programs,
      outside: patterns.sequences.entries.find(({ role }) => role === 'outside'),
      schedule: forecast?.schedule,
      whatIf: forecastScaling(forecast, patterns.run),
      elapsed: clock?.elapsed,
      causes: clock?.causes,
      hotSpots: clock?.hotSpots ?? [],
      smallest,
      isShortOfCpu,
      advised: this.advised,
    };
    this.sizing = { forecast, smallest, workers: clock?.workers ?? 1, isShortOfCpu };
    for (const rule of rules) this.apply(rule);
  }

  private apply(rule: Rule): void {
    const proposals = rule
      .propose(this.input)
      .map((fixes) => (Array.isArray(fixes) ? chooseFix(fixes, this.sizing) : fixes))
      .filter((proposal) => proposal !== undefined)
      .filter((proposal) => !this.isAboutDroppedWork(proposal));
    const ignore = this.input.patterns.run?.ignore ?? [];
    for (const [ignored, own] of groupBy(proposals, (proposal) => isIgnored(rule.name, proposal, ignore))) {
      for (const same of groupByFix(own)) this.settle(rule, same, ignored);
    }
  }

  private settle(rule: Rule, same: Same, ignored: boolean): void {
    const size = sizeFix(same, this.sizing, ignored ? this.claimed.ignored : this.claimed.shown);
    if (!size) return;
    const finding = wordFinding(rule, same, size);
    const edits = listEdits(same);
    const cost = same[0].cost === undefined ? undefined : sumBy(same, (one) => one.cost ?? 0);
    this.settled.push({ finding, edits, cost, isDoubtful: same[0].isDoubtful, isIgnored: ignored });
    if (edits.length > 0) for (const stretch of finding.stretches) this.advised.push(stretch);
    if (rule.dropsWork && !ignored) for (const task of this.listWaits(edits)) this.dropped.add(task);
  }

  private listWaits(edits: readonly Edit[]): Task[] {
    const schedule = this.sizing.forecast?.schedule;
    const tasks = schedule ? edits.flatMap(({ cuts }) => cuts.flatMap((cut) => pickTasks(schedule, cut))) : [];
    return tasks.filter(({ source }) => source);
  }

  private isAboutDroppedWork(proposal: Proposal): boolean {
    const waits = this.dropped.size > 0 ? this.listWaits(listEdits([proposal])) : [];
    return waits.length > 0 && waits.every((task) => this.dropped.has(task));
  }
}

function findFloor(shown: readonly Settled[], forecast: Forecast | undefined): number | undefined {
  const sized = shown.filter(({ finding }) => finding.elapsed_saving_s !== null);
  if (!forecast || sized.length === 0) return undefined;
  const best = maxBy(sized, ({ finding }) => finding.elapsed_saving_s ?? 0);
  // The cores' bound on more workers still has the work that other fixes take away, so the rest may do better alone.
  const choices = [sized, sized.filter(({ edits }) => edits.some(({ cuts }) => cuts.length > 0))];
  const gains = choices.map((some) => forecast.findGain(some.flatMap(({ edits }) => edits)));
  return Math.max(0, forecast.elapsed - Math.max(best, ...gains));
}

/** `untimed` has the calls and sleeps of legacy files. */
export function runRules(recorded: Recorded, untimed: Patterns): Advice {
  const onClock = new Adviser(recorded, RULES);
  const untimedRules = RULES.filter(({ worksWithoutClock }) => worksWithoutClock);
  const offClock = new Adviser(
    { patterns: untimed, lives: findLives(untimed), programs: [], clock: undefined },
    untimedRules,
  );
  // The timeline cannot show what has no place on it.
  for (const { finding } of offClock.settled) finding.stretches = [];
  const all = [...onClock.settled, ...offClock.settled];
  const shown = all.filter((one) => !one.isIgnored);
  const { forecast } = onClock.sizing;
  const hasFix = shown.some(({ edits }) => edits.length > 0);
  return {
    findings: rank(shown, forecast),
    ignored: all.length - shown.length,
    floor: findFloor(shown, forecast),
    whatIf: onClock.input.whatIf,
    scheduleMiss:
      hasFix && forecast && !forecast.isTrusted ? Math.abs(forecast.unedited - forecast.elapsed) : undefined,
  };
}
