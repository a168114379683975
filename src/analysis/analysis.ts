// Everything that the reports say, derived once from the facts.
import { byKind, type KindName } from '../model/kinds.js';
import { PARTIAL } from '../model/problems.js';
import { type Entry, listEntries, type Profile, type Run } from '../model/profile.js';
import { type Breakdown, computeBreakdown } from './breakdown.js';
import type { Finding } from './findings/finding.js';
import { runRules } from './findings/index.js';
import { buildLanes, type Lane } from './lanes.js';
import { asOneRun } from './one-run.js';
import { computeCoverage, computeTotals, type Coverage, type Totals } from './totals.js';

export interface Analysis {
  /** The facts as they were recorded. */
  facts: Profile;
  /** The same with all runs on one clock. */
  profile: Profile;
  run: Run | undefined;
  entries: Entry[];
  totals: Totals;
  coverage: Record<KindName, Coverage>;
  /** Undefined when files were only merged. */
  breakdown: Breakdown | undefined;
  findings: Finding[];
  lanes: Lane[];
  /** A file could not be read, so the totals are too low. */
  partial: boolean;
}

function computeCallCoverage(entries: readonly Entry[], totals: Totals, run: Run | undefined): Coverage {
  if (run?.unexplained_containers) return totals.call.count > 0 ? 'some' : 'none';
  return entries.length === 0 && run?.recorders.includes('cli') ? 'all' : computeCoverage(entries, 'call');
}

export function analyse(facts: Profile): Analysis {
  const profile = asOneRun(facts);
  const [run] = profile.runs;
  const entries = listEntries(profile);
  const totals = computeTotals(entries);
  const breakdown = typeof run?.elapsed_s === 'number' ? computeBreakdown(entries, run.elapsed_s) : undefined;
  return {
    facts,
    profile,
    run,
    entries,
    totals,
    coverage: { ...byKind((kind) => computeCoverage(entries, kind)), call: computeCallCoverage(entries, totals, run) },
    breakdown,
    findings: runRules(profile, breakdown?.workers ?? 1),
    lanes: buildLanes(profile),
    partial: profile.problems.some((problem) => problem.code === PARTIAL),
  };
}
