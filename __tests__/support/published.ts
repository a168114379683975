import type { ActionResult } from './action.js';
import type { GitHubStandIn } from './github/index.js';
import type { ProfileFile } from './profile.js';

/** The calls of tests first, then those of no test. */
export function callsOf({ tests, shared }: ProfileFile) {
  return [...tests, ...shared].flatMap(({ calls }) => calls);
}

/** The shared entries with a call or a sleep. On a busy machine, a runner's own pause can add one that only idled. */
export function sharedWork({ shared }: ProfileFile) {
  return shared.filter(({ calls, sleep_count }) => calls.length > 0 || sleep_count > 0);
}

export function testNames({ tests }: ProfileFile): string[] {
  return tests.map(({ name }) => name).sort();
}

/** What one step uploads, once each: the report, then its page alone, both zipped. */
export const REPORT_AND_PAGE = ['application/zip', 'application/zip'];

/** All that `post` adds to a summary that the main step has written. */
export const ONLY_LINKS = /^\[Download the timeline\]\(\S+\) · \[Download the profile and trace\]\(\S+\)\n+$/;

export function artifactTypes(github: GitHubStandIn): string[] {
  return github.artifacts.map(({ contentType }) => contentType);
}

/** All that a reader of the job can see: log, summary, outputs and the files of every artifact. */
export function everythingPublished(result: ActionResult): string {
  const { stdout, stderr, summary, outputs, post, github } = result;
  const files = github.artifacts.flatMap((artifact) => Object.values(artifact.files));
  return [stdout, stderr, summary, JSON.stringify(outputs), post?.stdout, post?.stderr, ...files].join('\n');
}
