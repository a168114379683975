// Everything that the reports say, derived once from the facts.
import { PARTIAL } from '../model/problems.js';
import { entriesOf, type Entry, type Profile, type Run } from '../model/profile.js';
import { type Breakdown, breakdownOf } from './breakdown.js';
import type { Finding } from './findings/finding.js';
import { findingsOf } from './findings/index.js';
import { asOneRun } from './one-run.js';
import { type Lane, lanesOf } from './timeline.js';
import { type Coverage, coverageOf, type Totals, totalsOf } from './totals.js';

export interface Analysis {
  /** The facts as they were recorded. */
  facts: Profile;
  /** The same with all runs on one clock. */
  profile: Profile;
  run: Run | undefined;
  entries: Entry[];
  totals: Totals;
  coverage: Record<'calls' | 'sleeps', Coverage>;
  /** Undefined when files were only merged. */
  breakdown: Breakdown | undefined;
  findings: Finding[];
  lanes: Lane[];
  /** A file could not be read, so the totals are too low. */
  partial: boolean;
}

function coverageOfCalls(entries: readonly Entry[], run: Run | undefined): Coverage {
  if (run?.unexplained_containers) return entries.some(({ calls }) => calls.length > 0) ? 'some' : 'none';
  return entries.length === 0 && run?.recorders.includes('cli') ? 'all' : coverageOf(entries, 'calls');
}

export function analyse(facts: Profile): Analysis {
  const profile = asOneRun(facts);
  const [run] = profile.runs;
  const entries = entriesOf(profile);
  const breakdown = typeof run?.elapsed_s === 'number' ? breakdownOf(entries, run.elapsed_s) : undefined;
  return {
    facts,
    profile,
    run,
    entries,
    totals: totalsOf(entries),
    coverage: { calls: coverageOfCalls(entries, run), sleeps: coverageOf(entries, 'sleeps') },
    breakdown,
    findings: findingsOf(profile, breakdown?.workers ?? 1),
    lanes: lanesOf(profile),
    partial: profile.problems.some((problem) => problem.code === PARTIAL),
  };
}
