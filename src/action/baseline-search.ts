// Looks for baselines while the suite runs, so that they seldom cost the job any time.
import { type Baselines, baselinesAt } from '../app/baselines.js';
import { type Host, labelFor, redactorFor } from '../app/host.js';
import type { Options } from '../app/options.js';
import { fetchBaselines } from './github/baselines.js';
import { attempt } from './log.js';
import { artifactNameOf } from './publish.js';

const PATIENCE_MS = 4000;

/** Waits a few seconds at most, and not at all when it is told that there is no time. */
export type PendingBaselines = (hurry: boolean) => Promise<Baselines | undefined>;

export function searchBaselines(options: Options, host: Host): PendingBaselines {
  if (options.baseline !== 'auto') return () => attempt('read the baseline', () => baselinesAt(options, host));
  const controller = new AbortController();
  const fetching = fetchBaselines({
    token: options['github-token'],
    artifactName: artifactNameOf(options, host),
    leg: labelFor(options, host),
    redactor: redactorFor(options, host),
    signal: controller.signal,
  });
  return async (hurry) => {
    const timer = setTimeout(() => controller.abort(), hurry ? 0 : PATIENCE_MS);
    const baselines = await fetching;
    clearTimeout(timer);
    return baselines;
  };
}
