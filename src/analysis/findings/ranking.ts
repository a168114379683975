// Puts findings in the order of their size, and makes one entry of two fixes for the same seconds.
import { groupBy, largest, sumBy } from '../../model/collections.js';
import { busyTime, clip, IntervalIndex } from '../../model/intervals.js';
import type { Stretch } from '../patterns/sequences.js';
import type { Edit } from '../schedule/edits.js';
import { sumStretches } from './claimed-time.js';
import type { Finding } from './finding.js';
import type { Forecast } from './forecast.js';
import type { Proposal } from './rule.js';

export interface Settled extends Pick<Proposal, 'cost' | 'isDoubtful'> {
  finding: Finding;
  edits: Edit[];
}

/** A cost with no fix, and a gain that is in doubt, rank as a sure gain of this share would. */
const UNSURE = 0.5;
/** A fix is for the same seconds as another if this share of its own is among those. */
const SAME_SECONDS = 2 / 3;
/** Later findings are not shown, so they are not compared. */
const COMPARED = 20;

const findFigure = ({ finding }: Settled): number | null => finding.elapsed_saving_s ?? finding.saving_s;
const takesTimeAway = ({ edits }: Settled): boolean => edits.some(({ cuts }) => cuts.length > 0);

/** The share of the first's time that is also the second's. */
function findOverlap(own: readonly Stretch[], other: readonly Stretch[]): number {
  const byWorker = groupBy(other, ({ entry }) => entry.worker);
  const shared = sumBy(
    groupBy(own, ({ entry }) => entry.worker),
    ([worker, stretches]) => {
      const index = new IntervalIndex(byWorker.get(worker) ?? []);
      return busyTime(stretches.flatMap((stretch) => clip(stretch, index)));
    },
  );
  return shared && shared / sumStretches(own);
}

function measure(one: Settled, all: readonly Settled[]): number | null {
  const figure = findFigure(one);
  if (figure !== null) return figure * (one.isDoubtful ? UNSURE : 1);
  if (one.cost === undefined) return null;
  // More workers are a fix for whatever the tests spend their time on.
  const fixed = all.filter((other) => findFigure(other) && !takesTimeAway(other) && !other.isDoubtful);
  return (
    one.cost *
    UNSURE *
    (1 -
      findOverlap(
        one.finding.stretches,
        fixed.flatMap(({ finding }) => finding.stretches),
      ))
  );
}

/** To take work away is better than to spread it, whatever the figures. */
function listBetterFixes(one: Settled, ranked: readonly Settled[]): Settled[] {
  if (!findFigure(one)) return [];
  const candidates = takesTimeAway(one) ? ranked.slice(0, ranked.indexOf(one)) : ranked;
  return candidates.filter((other) => takesTimeAway(other) && findFigure(other) && !other.finding.betterFix);
}

/** Whether a fix that only spreads work would lose most of its gain once the other is made. */
function losesGainTo(one: Settled, other: Settled, forecast: Forecast | undefined): boolean {
  const own = one.finding.elapsed_saving_s;
  if (takesTimeAway(one) || !forecast || !own) return false;
  return forecast.findGain([...other.edits, ...one.edits]) - (other.finding.elapsed_saving_s ?? 0) < own / 2;
}

/** Those with a size come first. Of the others, a fix comes before a remark. No other way comes before its better fix. */
export function rank(settled: readonly Settled[], forecast: Forecast | undefined): Finding[] {
  const sizes = new Map(settled.map((one) => [one, measure(one, settled)]));
  const measureCuts = ({ edits }: Settled): number => sumStretches(edits.flatMap(({ cuts }) => cuts));
  const ranked = [
    ...largest(
      settled.filter((one) => sizes.get(one) !== null),
      Infinity,
      (one) => sizes.get(one) ?? 0,
    ),
    ...largest(
      settled.filter((one) => sizes.get(one) === null),
      Infinity,
      measureCuts,
    ),
  ];
  const compared = ranked.slice(0, COMPARED);
  const comesAfter = new Map<Finding, Finding>();
  for (const one of [...compared.filter(takesTimeAway), ...compared.filter((other) => !takesTimeAway(other))]) {
    const candidates = listBetterFixes(one, compared);
    const same = candidates.find(
      ({ finding }) => findOverlap(one.finding.stretches, finding.stretches) >= SAME_SECONDS,
    );
    const better = same ?? candidates.find((other) => losesGainTo(one, other, forecast));
    if (better) comesAfter.set(one.finding, better.finding);
    if (!same) continue;
    one.finding.betterFix = same.finding;
    same.finding.otherWays.push(one.finding);
  }
  const findings = ranked.map(({ finding }) => finding);
  const places = new Map(findings.map((finding, index) => [finding, index]));
  const findPlace = (one: Finding): number => {
    const better = comesAfter.get(one);
    return Math.max(places.get(one) ?? 0, better ? findPlace(better) + 0.5 : 0);
  };
  return findings.sort((a, b) => findPlace(a) - findPlace(b));
}
