import type { PublishedFinding } from '../../model/finding.js';
import type { Interval } from '../../model/intervals.js';
import type { Entry } from '../../model/profile.js';

/** A stretch of one entry's time. */
export interface Stretch extends Interval {
  entry: Entry;
}

/** `stretches` are what it is about, for the timeline to highlight. */
export type Finding = PublishedFinding & { stretches: Stretch[] };

/** What a rule proposes. Its saving is settled later, so that each second goes to one finding only. */
export interface Proposal extends Pick<Finding, 'rule' | 'title' | 'evidence' | 'fix' | 'stretches'> {
  location: string | undefined;
  size:
    | { kind: 'estimate' | 'upper_bound'; /** What the fix itself costs. */ less?: number }
    | { kind: 'elapsed'; seconds: number }
    | { kind: 'not_sized' };
}
