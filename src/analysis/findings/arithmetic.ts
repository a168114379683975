// The sentences that lead from a finding's evidence to its figure.
import { sumBy } from '../../model/collections.js';
import { formatDuration, formatNumber, pluralize } from '../../model/text.js';

/** What the fix takes away at one place. */
export interface Term {
  seconds: number;
  times: number;
  /** The sum of its occasions, which is more than `seconds` where they overlap. */
  apart: number;
}

/** A gain within this share of the time that is taken away needs no word of its own. */
const SAME = 0.02;

export function isOffCriticalPath(gain: number, seconds: number): boolean {
  return gain < Math.max(0.05, seconds * SAME);
}

function describeTerms([first, ...others]: readonly [Term, ...Term[]], total: number, isBound: boolean): string {
  const opening = `The fix takes away ${isBound ? 'up to ' : ''}`;
  const each = `${formatNumber(first.times)} × ${formatDuration(first.apart / first.times)} = `;
  const net = first.apart > first.seconds * (1 + SAME) ? `, or ${formatDuration(first.seconds)} as they overlap` : '';
  const here = `${opening}${first.times > 1 ? each : ''}${formatDuration(first.apart)}${net}`;
  if (others.length === 0) return `${here}.`;
  const rest = sumBy(others, ({ seconds }) => seconds);
  const overlap = first.seconds + rest > total * (1 + SAME) ? ', as they overlap' : '';
  const elsewhere = `${formatDuration(rest)} in ${pluralize(others.length, 'other case')}`;
  return `${here} here and ${elsewhere}: ${formatDuration(total)} in all${overlap}.`;
}

function describeGain(gain: number, total: number, workers: number): string {
  if (isOffCriticalPath(gain, total))
    return ' It is off the critical path: other work takes longer, so the clock gains 0 s.';
  if (Math.abs(total - gain) <= total * SAME) return '';
  const why = workers > 1 ? `With ${workers} workers side by side` : 'As other work goes on meanwhile';
  return ` ${why}, the clock gains ${formatDuration(gain)}.`;
}

export function describeArithmetic(
  terms: readonly [Term, ...Term[]],
  { total, gain, workers, isBound }: { total: number; gain: number | undefined; workers: number; isBound: boolean },
): string {
  return describeTerms(terms, total, isBound) + (gain === undefined ? '' : describeGain(gain, total, workers));
}
