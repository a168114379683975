// Installs the Node hook, which Node preloads through NODE_OPTIONS.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HookSettings } from '../probes/shared/settings.js';
import { listValues, programPattern } from '../probes/shared/variables.js';
import type { Language } from './placement.js';
import type { RecorderContext } from './recorder.js';
import type { SuiteScripts } from './suite-scripts.js';
import { isPlain } from './temporary-folder.js';
import { guardsSeparator, writesPattern } from './variable-use.js';

/** Coverage tools pass over what lies in a folder of this name. */
const FOLDER = 'node_modules';
const PRELOAD = `${FOLDER}/preload.cjs`;
export const NODE_PROGRAMS = 'node|nodejs|npm|npx|pnpm|yarn|vitest|jest|mocha|playwright(?= test)';

export function describeNode({ workspace }: RecorderContext, scripts: SuiteScripts): Language {
  const name = 'NODE_OPTIONS';
  // It is one word, so that a script may leave `$NODE_OPTIONS` unquoted.
  const flag = (path: string): string => `--require=${isPlain(path) ? path : JSON.stringify(path)}`;
  const values = listValues({
    spellings: [flag(workspace.path(PRELOAD)), flag(`${workspace.directory}/./${PRELOAD}`)],
    separator: ' ',
    separatorIsGuarded: guardsSeparator(name, scripts),
  });
  return {
    variable: {
      name,
      ...values,
      argument: `--require=${workspace.path(PRELOAD)}`,
      writes: writesPattern(name),
      programs: programPattern(NODE_PROGRAMS),
      // Under the permission model Node may not read the preload, and would not start.
      refused: String.raw`--(?:experimental-)?permission(?![\w-])`,
      reads_file: String.raw`\bnode [^;&|\n]*--env-file`,
    },
    interpreters: ['node'],
    signs: /\.[cm]?[jt]s\b|\bpackage\.json\b|\bnode_modules\b|\b(?:nvm|fnm)\b/,
  };
}

export function installNode({ workspace, probes }: RecorderContext, settings: HookSettings): void {
  workspace.install(`${FOLDER}/hooks.cjs`, readFileSync(join(probes, 'node/hooks.cjs')));
  // On a Node too old for the hooks, the suite runs without them.
  workspace.install(PRELOAD, `try { require('./hooks.cjs').install(${JSON.stringify(settings)}); } catch (error) {}\n`);
  // Node does not start if a preload is missing.
  workspace.afterRun(PRELOAD, 'empty file');
}
