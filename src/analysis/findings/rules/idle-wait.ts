import { groupBy, median } from '../../../model/collections.js';
import { IntervalIndex, intervalLength } from '../../../model/intervals.js';
import { parseLocation } from '../../../model/location.js';
import { findTestFile } from '../../../model/profile.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import { inOneFlow, findLocation, isCall, isOrdered, type PlacedCall } from '../../patterns/sequences.js';
import type { Proposal, RuleInput } from '../finding.js';
import { LONG_SLEEP_S } from './fixed-sleep.js';

/** A call that ended this long before the wait says nothing about it. */
const LONGEST_GAP_S = 60;

/** Where we cannot see sleeps, time in which nothing worked is most likely one. */
export function idleWait({ patterns, causes }: RuleInput): Proposal[] {
  const idle = (causes?.pieces ?? []).flatMap(({ cause, entry, start, end }) =>
    cause === 'idle' && entry && !entry.measured.sleep && end - start >= LONG_SLEEP_S ? { entry, start, end } : [],
  );
  if (idle.length === 0) return [];
  const calls = new IntervalIndex(patterns.sequences.select(isCall).filter(isOrdered));
  const waits = idle.map((cut) => {
    const earlier = calls.overlapping({ start: cut.start - LONGEST_GAP_S, end: cut.start });
    const before: PlacedCall | undefined = earlier.find((call) => inOneFlow(call, cut));
    return { cut, before };
  });
  const alike = groupBy(waits, ({ cut, before }) =>
    JSON.stringify([findTestFile(cut.entry), before?.activity.operation]),
  );
  return [...alike.values()].map((same) => {
    const [{ cut, before }] = same;
    const often = same.length > 1 ? `, ${pluralize(same.length, 'time')}` : '';
    const after = before ? `, after ${quote(before.activity.argv)}` : '';
    return {
      rule: 'idle-wait',
      title: () => 'Shorten a wait in which nothing works',
      location: before ? findLocation(before) : (cut.entry.location ?? parseLocation(cut.entry.file)),
      related: [],
      evidence: `No process or container was at work for ${formatDuration(median(same.map((one) => intervalLength(one.cut))))}${often}${after}. That is most likely a sleep or a timeout, in a program that we cannot see into.`,
      fix: 'Find the sleep there, and check for what it is waiting for every 0.1 s, with a deadline.',
      cuts: same.map((one) => one.cut),
      size: { kind: 'upper_bound', times: same.length },
    };
  });
}
