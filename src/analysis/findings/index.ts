// Runs the rules and ranks what they find by the seconds that it saves.
import { milli } from '../../model/intervals.js';
import type { Profile } from '../../model/profile.js';
import { emulation } from './emulation.js';
import { Evidence } from './evidence.js';
import type { Finding, Proposal } from './finding.js';
import { fixedSleep } from './fixed-sleep.js';
import { healthInterval } from './health-interval.js';
import { leakedContainer } from './leaked-container.js';
import { Ledger } from './ledger.js';
import { repeatedBoot } from './repeated-boot.js';
import { repeatedBuild } from './repeated-build.js';
import { slowPoll } from './slow-poll.js';
import { stopTimeout } from './stop-timeout.js';
import { straggler } from './straggler.js';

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

function savingOf({ size, stretches }: Proposal, ledger: Ledger): number | null {
  if (size.kind === 'not_sized') return null;
  return milli(size.kind === 'elapsed' ? size.seconds : ledger.freeSeconds(stretches) - (size.less ?? 0));
}

export function findingsOf(profile: Profile, workers: number): Finding[] {
  const evidence = new Evidence(profile, workers);
  const ledger = new Ledger();
  const findings: Finding[] = [];
  for (const proposal of RULES.flatMap((rule) => rule(evidence))) {
    const { rule, title, location = null, evidence: seen, fix, stretches, size } = proposal;
    const saving_s = savingOf(proposal, ledger);
    if (saving_s !== null && saving_s < SMALLEST_SAVING_S) continue;
    const isSummed = size.kind === 'estimate' || size.kind === 'upper_bound';
    if (isSummed) ledger.take(stretches);
    const saving_kind = size.kind === 'elapsed' ? 'estimate' : size.kind;
    const time = size.kind === 'elapsed' ? 'elapsed' : 'summed';
    findings.push({ rule, title, saving_s, saving_kind, time, location, evidence: seen, fix, stretches });
  }
  return findings.sort((a, b) => (b.saving_s ?? 0) - (a.saving_s ?? 0));
}
