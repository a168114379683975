// Profiles made with different recorders are compared only on what all of them measured.
import type { Call, Entry, Profile, Sleep } from '../../model/profile.js';

export interface CommonGround {
  /** Each has the starts and ends of its tests. */
  timed: boolean;
  sleeps: boolean;
  /** One comes from the users' plugin, which sees some calls of a test's body and no others. */
  pluginOnly: boolean;
  keepsCall: (call: Call, entry: Entry) => boolean;
  keepsSleep: (sleep: Sleep) => boolean;
}

function isImported(profile: Profile): boolean {
  return profile.tests.length > 0 && profile.tests.every((test) => test.run_id === undefined && !test.spans);
}

/** Which recorders could have seen a call shows in how it is written. */
function recordersOf({ argv }: Call): string[] {
  if (/^[A-Z]+ \//.test(argv)) return ['api'];
  return argv.startsWith('/') ? ['pytest', 'node'] : ['cli', 'pytest', 'node'];
}

export function commonGround(profiles: readonly Profile[]): CommonGround {
  const imported = profiles.filter(isImported);
  const recorded = profiles.filter((profile) => !isImported(profile));
  const pluginOnly = imported.length > 0 && recorded.length > 0;
  const recorders = recorded.map(({ runs }) => runs[0]?.recorders ?? []);
  const sameRecorders = new Set(recorders.map(String)).size <= 1;
  const seenByPlugin = new Set(
    imported.flatMap(({ tests }) =>
      tests.flatMap(({ name, calls }) => calls.map(({ operation }) => `${operation} ${name}`)),
    ),
  );
  const inBody = ({ phase = 'call' }: Call | Sleep): boolean => phase === 'call';

  return {
    timed: profiles.every(({ tests }) => tests.some((test) => test.spans)),
    sleeps: profiles.every(({ tests }) => tests.length === 0 || tests.some((test) => test.sleeps_measured)),
    pluginOnly,
    keepsCall: (call, entry) => {
      if (call.stream) return false;
      if (pluginOnly) return !entry.kind && inBody(call) && seenByPlugin.has(`${call.operation} ${entry.name}`);
      return sameRecorders || recorders.every((used) => recordersOf(call).some((name) => used.includes(name)));
    },
    // The plugin also counts the standard library's polling, with an empty caller.
    keepsSleep: (sleep) => !pluginOnly || (inBody(sleep) && sleep.caller !== ''),
  };
}
