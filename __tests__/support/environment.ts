import path from 'node:path';
import { repositoryPath } from './repository.js';

/** `undefined` removes a variable. */
export type Environment = Record<string, string | undefined>;

const INHERITED = ['HOME', 'TMPDIR', 'DOCKER_HOST', 'DOCKER_CONTEXT', 'DOCKER_CONFIG'];

/** scripts/with-engine.sh names the folder of the client and the plugins that go with its engine. */
export const SEARCH_PATH = [process.env.ENGINE_PROGRAMS ?? [], repositoryPath('.tools/bin'), process.env.PATH]
  .flat()
  .join(path.delimiter);

/** Just enough to find programs and the engine: nothing of vitest, npm or the CI job that runs the tests. */
export function cleanEnvironment(overrides: Environment = {}): Record<string, string> {
  const environment: Environment = {
    ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
    PATH: SEARCH_PATH,
    ...overrides,
  };
  return Object.fromEntries(
    Object.entries(environment).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}
