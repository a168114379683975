// Installs the Python hook. Python finds it as `sitecustomize` on PYTHONPATH, and it then adds the pytest recorder.
import { readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, delimiter, join } from 'node:path';
import { type HookSettings, SHIM_TRAIL } from '../probes/shared/settings.js';
import { listValues, PLAIN_VARIABLE, programPattern } from '../probes/shared/variables.js';
import type { Language } from './placement.js';
import type { Installed, ToolsContext } from './recorder.js';
import type { RepositoryText } from './repository-text.js';
import { DURING_RUN } from './tools-folder.js';
import { findRead, guardsSeparator } from './variable-use.js';

const FOLDER = `${DURING_RUN}/python`;
const PACKAGE = 'docker_test_profile';
/** Programs that are written in Python, and whose `#!` line names the interpreter by its path. */
const SCRIPTS = ['pytest', 'py.test', 'coverage', 'tox', 'nox', 'poetry', 'pipenv', 'pdm', 'hatch', 'molecule'];
const VERSIONS = Array.from({ length: 9 }, (_, index) => `python3.${index + 8}`);
export const PYTHON_PROGRAMS = String.raw`python[\d.]*|pypy[\d.]*|[\w-]+\.py|${SCRIPTS.join('|')}`;

export function describePython({ tools, env }: ToolsContext, text: RepositoryText): Language {
  const name = 'PYTHONPATH';
  const mentions = text.mentions[name];
  const values = listValues(tools.path(FOLDER), `${tools.mark}./${FOLDER}`, delimiter, guardsSeparator(name, mentions));
  return {
    variable: {
      ...PLAIN_VARIABLE,
      name,
      ...values,
      programs: programPattern(PYTHON_PROGRAMS),
      // With these flags Python would not load the hook, which could then not remove the variable either.
      refused: String.raw`^\S*python[\d.]*(?: -\w+)* -[a-zA-Z]*[IES]`,
      reads_file: String.raw`\buvx? [^;&|\n]*--env-file`,
    },
    interpreters: ['python', 'python3', ...VERSIONS, 'pypy3', ...SCRIPTS],
    launchers: ['uv', 'uvx', 'pixi'],
    isNamed: mentions.length > 0,
    read: findRead(name, mentions, env),
  };
}

/**
 * coverage.py can start before `sitecustomize` does, and would count that file. It passes over one whose real name is
 * not UTF-8, whatever the project's settings are. macOS refuses such a name, and the file then stays as it is.
 */
function hideFromCoverage(path: string): void {
  const hidden = Buffer.concat([Buffer.from(path), Buffer.from([0xff])]);
  try {
    renameSync(path, hidden);
  } catch {
    return;
  }
  symlinkSync(hidden, path);
}

export function installPython({ tools, probes }: ToolsContext, settings: HookSettings): Installed {
  // One file is quicker to write and to delete than two dozen.
  const modules: Record<string, [start: number, end: number]> = {};
  let sources = Buffer.alloc(0);
  for (const file of readdirSync(join(probes, PACKAGE)).filter((name) => name.endsWith('.py'))) {
    const start = sources.length;
    sources = Buffer.concat([sources, readFileSync(join(probes, PACKAGE, file))]);
    modules[basename(file, '.py')] = [start, sources.length];
  }
  tools.install(`${FOLDER}/modules`, sources);
  // JSON of strings and numbers is also Python, and so needs no import to be read.
  const own = { folder: tools.path(FOLDER), modules, owner: process.geteuid?.(), shim_trail: SHIM_TRAIL };
  const literal = JSON.stringify({ ...settings, ...own });
  const source = readFileSync(join(probes, 'sitecustomize.py'), 'utf8');
  const text = `# coding: utf-8\n${source.replace('SETTINGS = {}', () => `SETTINGS = ${literal}`)}`;
  hideFromCoverage(tools.install(`${FOLDER}/sitecustomize.py`, text));
  // Python has compiled a file for each module by then. They go while the other recorders wait for their last answers.
  return { stop: () => rm(tools.path(FOLDER), { recursive: true, force: true }) };
}
