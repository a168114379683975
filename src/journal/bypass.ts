// What a container that no recorded call explains says about the calls of a run.
import { type Entry, listActivities } from '../model/profile.js';
import type { Owners } from './owners.js';

/**
 * Either a client passed the recorders by, or another job shares the engine. So the calls that were recorded stay,
 * and those who may have made such a container no longer claim to have all of theirs. `times` are its creations.
 */
export function markBypassed(times: readonly number[], entries: readonly Entry[], owners: Owners): void {
  if (times.length === 0) return;
  // With no call at all, nothing shows that the recorders can see this suite's client.
  const sawNoCall = entries.every((entry) => listActivities(entry, 'call').length === 0);
  const running = new Set(times.flatMap((time) => owners.runningAt(time).map(({ entry }) => entry)));
  for (const entry of entries) {
    const mayHaveRun = running.has(entry) || (entry.role === 'test' && !entry.spans);
    if (sawNoCall || mayHaveRun) entry.measured.call = 'bypassed';
  }
}
