// What a rule is given, what it proposes, and the finding that comes of that.
import type { PublishedFinding, RELATIONS, RuleName } from '../../model/finding.js';
import type { Location } from '../../model/location.js';
import type { Container, Entry } from '../../model/profile.js';
import type { Causes } from '../causes/index.js';
import type { Life } from '../lives.js';
import type { Patterns } from '../patterns/index.js';
import type { Stretch } from '../patterns/sequences.js';
import type { Cut, Replay } from '../replay/index.js';

export interface RuleInput {
  patterns: Patterns;
  lives: readonly Life[];
  findLife: (container: Container) => Life | undefined;
  /** These three are undefined where files were only merged, which leaves no clock. */
  elapsed: number | undefined;
  causes: Causes | undefined;
  replay: Replay | undefined;
  /** A gain below this is not worth a finding. */
  smallest: number;
}

export interface Place {
  location: Location | undefined;
  related: { role: (typeof RELATIONS)[number]; location: Location }[];
}

/** A fix at one place. Those of one rule with the same `fix` become one finding. */
export interface Proposal extends Place {
  rule: RuleName;
  /** It gets the subjects of all that became one finding, as a list in words, and their number. */
  title: (subjects: string, count: number) => string;
  /** The image or service, unquoted. */
  subject?: string | undefined;
  evidence: string;
  fix: string;
  /** What the fix takes away. For one that is not sized, this is what the finding is about. */
  cuts: Cut[];
  size:
    | { kind: 'estimate' | 'upper_bound'; /** On how many occasions the fix saves time. */ times: number }
    | { kind: 'elapsed'; seconds: number }
    | { kind: 'not_sized' };
  /** The tests concerned, where these are more than the cuts show. */
  tests?: Entry[];
}

export type Rule = (input: RuleInput) => Proposal[];

/** `stretches` are what it is about, for the timeline to highlight. */
export interface Finding extends Place, Required<Omit<PublishedFinding, keyof Place>> {
  stretches: Stretch[];
}
