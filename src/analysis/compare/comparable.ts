// Profiles made with different recorders are compared only on what all of them measured.
import type { Call, Sleep } from '../../model/kinds.js';
import { type Entry, listActivities, listEntries, type Profile } from '../../model/profile.js';
import { isTimed } from '../totals.js';

export interface Comparable {
  /** Each has the starts and ends of its tests. */
  timed: boolean;
  /** Some name their tests and some do not, so only the whole can be compared. */
  wholeOnly: boolean;
  sleeps: boolean;
  /** One comes from the users' plugin, which sees some calls of a test's body and no others. */
  pluginOnly: boolean;
  keepsCall: (call: Call, entry: Entry) => boolean;
  keepsSleep: (sleep: Sleep) => boolean;
  /** Some profile does not know the calls, or the sleeps, of the entry of this name. */
  hasGap: (entry: Entry) => boolean;
}

function isImported(profile: Profile): boolean {
  return profile.tests.length > 0 && profile.tests.every((test) => test.run_id === undefined && !isTimed(test));
}

const HOOKS = ['pytest', 'node'];

/** Which recorders could have seen a call shows in how it is written, and in whether it has a line. */
function allCouldSee({ argv, caller }: Call, recorders: readonly string[][]): boolean {
  const allHave = (...names: string[]): boolean => recorders.every((used) => names.some((name) => used.includes(name)));
  if (/^[A-Z]+ \//.test(argv)) return allHave('api');
  return (allHave('cli') && !argv.startsWith('/')) || (allHave(...HOOKS) && caller !== undefined);
}

function namesWhere(profiles: readonly Profile[], holds: (entry: Entry) => boolean): Set<string> {
  return new Set(profiles.flatMap((profile) => listEntries(profile).filter(holds)).map(({ name }) => name));
}

function sawNoClient(profile: Profile): boolean {
  return (
    Boolean(profile.runs[0]?.unexplained_containers) &&
    listEntries(profile).every((entry) => listActivities(entry, 'call').length === 0)
  );
}

export function findComparable(profiles: readonly Profile[]): Comparable {
  const imported = profiles.filter(isImported);
  const recorded = profiles.filter((profile) => !isImported(profile));
  const pluginOnly = imported.length > 0 && recorded.length > 0;
  const recorders = recorded.map(({ runs }) => runs[0]?.recorders ?? []);
  const agreeOn = (names: readonly string[]): boolean =>
    new Set(recorders.map((used) => String(names.filter((name) => used.includes(name))))).size <= 1;
  const sameRecorders = agreeOn(['cli', 'api', ...HOOKS]);
  const seenByPlugin = new Set(
    imported.flatMap(({ tests }) =>
      tests.flatMap((test) => listActivities(test, 'call').map(({ operation }) => `${operation} ${test.name}`)),
    ),
  );
  const noCalls = profiles.some(sawNoClient);
  // An entry that was bypassed and has calls is still compared on them: the container may have been another job's.
  const unseen = namesWhere(
    profiles,
    (entry) => entry.measured.call === 'bypassed' && listActivities(entry, 'call').length === 0,
  );
  const concurrent = namesWhere(profiles, ({ measured }) => Object.values(measured).includes('concurrent'));
  const inBody = ({ phase = 'call' }: Call | Sleep): boolean => phase === 'call';

  return {
    timed: profiles.every(({ tests }) => tests.some(isTimed)),
    wholeOnly: new Set(profiles.map(({ tests }) => tests.length === 0)).size > 1,
    // Each of these sees other sleeps, and a sleep does not say which one saw it.
    sleeps:
      agreeOn(['cli', ...HOOKS]) &&
      profiles.every(({ tests }) => tests.length === 0 || tests.some((test) => test.measured.sleep)),
    pluginOnly,
    keepsCall: (call, entry) => {
      if (call.stream || noCalls || unseen.has(entry.name)) return false;
      if (pluginOnly)
        return entry.role === 'test' && inBody(call) && seenByPlugin.has(`${call.operation} ${entry.name}`);
      return sameRecorders || allCouldSee(call, recorders);
    },
    // The plugin also counts the standard library's polling, with an empty caller.
    keepsSleep: (sleep) => !pluginOnly || (inBody(sleep) && sleep.caller?.path !== ''),
    hasGap: ({ name }) => noCalls || unseen.has(name) || concurrent.has(name),
  };
}
