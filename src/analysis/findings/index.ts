// Runs the rules and ranks what they find by the seconds that it saves.
import { roundToMilli } from '../../model/intervals.js';
import type { Patterns } from '../patterns/index.js';
import { ClaimedTime } from './claimed-time.js';
import type { Finding, Proposal } from './finding.js';
import { emulation } from './rules/emulation.js';
import { fixedSleep } from './rules/fixed-sleep.js';
import { healthInterval } from './rules/health-interval.js';
import { leakedContainer } from './rules/leaked-container.js';
import { repeatedBoot } from './rules/repeated-boot.js';
import { repeatedBuild } from './rules/repeated-build.js';
import { slowPoll } from './rules/slow-poll.js';
import { stopTimeout } from './rules/stop-timeout.js';
import { straggler } from './rules/straggler.js';

const SMALLEST_SAVING_S = 1;

/** A second that two rules could claim goes to the earlier, whose figure is the surer one. */
const RULES = [
  stopTimeout,
  repeatedBuild,
  repeatedBoot,
  healthInterval,
  slowPoll,
  fixedSleep,
  straggler,
  emulation,
  leakedContainer,
];

function settleSaving({ size, stretches }: Proposal, claimed: ClaimedTime): number | null {
  if (size.kind === 'not_sized') return null;
  return roundToMilli(size.kind === 'elapsed' ? size.seconds : claimed.unclaimedSeconds(stretches) - (size.less ?? 0));
}

export function runRules(patterns: Patterns): Finding[] {
  const claimed = new ClaimedTime();
  const findings: Finding[] = [];
  for (const proposal of RULES.flatMap((rule) => rule(patterns))) {
    const { rule, title, location, evidence, fix, stretches, size } = proposal;
    const saving_s = settleSaving(proposal, claimed);
    if (saving_s !== null && saving_s < SMALLEST_SAVING_S) continue;
    const isSummed = size.kind === 'estimate' || size.kind === 'upper_bound';
    if (isSummed) claimed.claim(stretches);
    const saving_kind = size.kind === 'elapsed' ? 'estimate' : size.kind;
    const time = size.kind === 'elapsed' ? 'elapsed' : 'summed';
    findings.push({ rule, title, saving_s, saving_kind, time, location, evidence, fix, stretches });
  }
  return findings.sort((a, b) => (b.saving_s ?? 0) - (a.saving_s ?? 0));
}
