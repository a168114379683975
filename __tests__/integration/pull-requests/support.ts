import { expect } from 'vitest';
import type { ActionResult } from '../../support/action.js';
import type { Artifact } from '../../support/github/artifact-store.js';
import type { GitHubStandIn } from '../../support/github/index.js';
import { legProfile, PROFILE } from '../../support/legs.js';

export function addLeg(github: GitHubStandIn, arch: string, seconds: number, run: object = {}, name = arch): Artifact {
  return github.addArtifact(`docker-test-profile-${name}`, { [PROFILE]: legProfile(seconds, { arch, ...run }) });
}

/** No failure and no annotation: one line in the log and one in the summary. */
export function expectNoBaseline(result: ActionResult, cause: RegExp): void {
  expect(result).toMatchObject({ exitCode: 0, warnings: [], errors: [], outputs: { regressions: '0' } });
  expect(result.profile.problems).toEqual([
    expect.objectContaining({ level: 'note', message: expect.stringMatching(cause) }),
  ]);
  for (const text of [result.stdout, result.summary]) expect(text.match(/No baseline/g)).toHaveLength(1);
  expect(result.summary).not.toContain('Against');
}
