// Notices a build that asks for GitHub's cache, whose token the suite does not get.
import type { Collected } from '../app/collect.js';
import type { Options } from '../app/options.js';
import { does } from '../docker/operations.js';
import type { Call } from '../model/kinds.js';
import { warning } from '../model/problems.js';
import { listActivities, listEntries } from '../model/profile.js';

const GHA_CACHE = /\bcache-(?:from|to)[= ]["']?(?:\S*,)?type=gha\b/;

function asksForCache({ operation, argv }: Call): boolean {
  return does(operation, 'builds') && GHA_CACHE.test(argv) && !/\btoken=/.test(argv);
}

/** buildx drops a cache that has no token without a word, so the builds would only look slow. */
export function withCacheWarning(collected: Collected, options: Options): Collected {
  const { profile, ran } = collected;
  if (!ran || options['profile-env'].ACTIONS_RUNTIME_TOKEN) return collected;
  if (!listEntries(profile).some((entry) => listActivities(entry, 'call').some(asksForCache))) return collected;
  const problem = warning(
    'gha-cache-off',
    'A build asked for the `type=gha` cache and ran without it, because the suite does not get the `ACTIONS_*` ' +
      'variables. If an earlier step exports them, pass them on in `profile-env`: ' +
      '`ACTIONS_RUNTIME_TOKEN=${{ env.ACTIONS_RUNTIME_TOKEN }}`, and likewise `ACTIONS_RESULTS_URL` and ' +
      '`ACTIONS_CACHE_SERVICE_V2`.',
  );
  return { ...collected, profile: { ...profile, problems: [...profile.problems, problem] } };
}
