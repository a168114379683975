// Installs the Node hook, which Node preloads through NODE_OPTIONS.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HookSettings } from '../probes/shared/settings.js';
import { listValues, PLAIN_VARIABLE, programPattern } from '../probes/shared/variables.js';
import { matchCommandsOf } from '../runners/index.js';
import type { Language } from './placement.js';
import type { Installed, ToolsContext } from './recorder.js';
import { PERMISSION_FLAG, type RepositoryText } from './repository-text.js';
import { isPlain } from './temporary-folder.js';
import { DURING_RUN } from './tools-folder.js';
import { findRead, guardsSeparator } from './variable-use.js';

/**
 * Coverage tools pass over what lies in `node_modules`. It has to be in a package there, because Node 24 never ends
 * colouring a stack that has a frame from that folder itself.
 */
const PACKAGE = 'node_modules/docker-test-profile';
const PRELOAD = `${PACKAGE}/preload.cjs`;
const HOOKS = `${DURING_RUN}/${PACKAGE}/hooks.cjs`;
const SETTINGS = `${DURING_RUN}/${PACKAGE}/settings.json`;
export const NODE_PROGRAMS = `node|nodejs|npm|npx|pnpm|yarn|${matchCommandsOf('node')}`;
/** A hook sees for itself which flags its process gives a child. */
const HOOKED_SOURCE = /\.(?:py|[cm]?[jt]s)$/;

export function describeNode({ tools, env }: ToolsContext, text: RepositoryText): Language {
  const name = 'NODE_OPTIONS';
  const mentions = text.mentions[name];
  // It is one word, so that a script may leave `$NODE_OPTIONS` unquoted.
  const flag = (path: string): string => `--require=${isPlain(path) ? path : JSON.stringify(path)}`;
  const joined = flag(`${tools.mark}./${PRELOAD}`);
  const values = listValues(flag(tools.path(PRELOAD)), joined, ' ', guardsSeparator(name, mentions));
  const permission = text.mentions.permission.find(({ file, line }) => /node/i.test(line) && !HOOKED_SOURCE.test(file));
  return {
    variable: {
      ...PLAIN_VARIABLE,
      name,
      ...values,
      argument: `--require=${tools.path(PRELOAD)}`,
      programs: programPattern(NODE_PROGRAMS),
      refused: PERMISSION_FLAG.source,
      reads_file: String.raw`\bnode [^;&|\n]*--env-file`,
    },
    // Node's programs start with `#!/usr/bin/env node`, so this one shim serves them all.
    interpreters: ['node'],
    launchers: [],
    isNamed: mentions.length > 0,
    read: findRead(name, mentions, env) ?? permission,
  };
}

/** It stays after the run. Where the hooks are gone, or Node is too old for them, the suite runs without. */
const PRELOAD_SCRIPT = `
var files = [__filename];
try {
  files.push(require.resolve('../../${HOOKS}'), require.resolve('../../${SETTINGS}'));
  require(files[1]).install(require(files[2]));
} catch (error) {}
// A suite that lists its modules does not see ours, and Node still loads them only once.
files.forEach(function (file) {
  if (require.cache[file]) Object.defineProperty(require.cache, file, { enumerable: false });
});
`;

export function installNode({ tools, probes }: ToolsContext, settings: HookSettings): Installed {
  tools.install(HOOKS, readFileSync(join(probes, 'node/hooks.cjs')));
  tools.install(SETTINGS, JSON.stringify(settings));
  tools.install(PRELOAD, PRELOAD_SCRIPT);
  return {};
}
