import type { PublishedFinding } from '../../model/finding.js';
import type { Location } from '../../model/location.js';
import type { Stretch } from '../patterns/sequences.js';

/** `stretches` are what it is about, for the timeline to highlight. */
export type Finding = Omit<PublishedFinding, 'location'> & { location: Location | undefined; stretches: Stretch[] };

/** What a rule proposes. Its saving is settled later, so that each second goes to one finding only. */
export interface Proposal extends Pick<Finding, 'rule' | 'title' | 'location' | 'evidence' | 'fix' | 'stretches'> {
  size:
    | { kind: 'estimate' | 'upper_bound'; /** What the fix itself costs. */ less?: number }
    | { kind: 'elapsed'; seconds: number }
    | { kind: 'not_sized' };
}
