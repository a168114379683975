// Installs the Python hook. Python finds it as `sitecustomize` on PYTHONPATH, and it then adds the pytest recorder.
import { readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type HookSettings, SHIM_TRAIL } from '../probes/shared/settings.js';
import { listValues, programPattern } from '../probes/shared/variables.js';
import type { Language } from './placement.js';
import type { RecorderContext } from './recorder.js';
import type { SuiteScripts } from './suite-scripts.js';
import { guardsSeparator, writesPattern } from './variable-use.js';

const FOLDER = 'python';
const PACKAGE = 'docker_test_profile';
export const PYTHON_PROGRAMS = String.raw`python[\d.]*|pypy[\d.]*|py\.?test|coverage|uvx?|poetry|pipenv|pdm|hatch|pixi|tox|nox`;

export function describePython({ workspace }: RecorderContext, scripts: SuiteScripts): Language {
  const name = 'PYTHONPATH';
  const values = listValues({
    spellings: [workspace.path(FOLDER), `${workspace.directory}/./${FOLDER}`],
    separator: delimiter,
    separatorIsGuarded: guardsSeparator(name, scripts),
  });
  return {
    variable: {
      name,
      ...values,
      argument: '',
      writes: writesPattern(name),
      programs: programPattern(PYTHON_PROGRAMS),
      // With these flags Python would not load the hook, which could then not remove the variable either.
      refused: String.raw`^\S*python[\d.]*(?: -\w+)* -[a-zA-Z]*[IES]`,
      reads_file: String.raw`\buvx? [^;&|\n]*--env-file`,
    },
    interpreters: ['python', 'python3', 'pytest'],
    signs: /\.py\b|\bpyproject\.toml\b|\brequirements[\w-]*\.txt\b|\bbin\/activate\b|\b(?:conda|micromamba|mamba)\b/,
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

export function installPython({ workspace, probes }: RecorderContext, settings: HookSettings): void {
  for (const file of readdirSync(join(probes, PACKAGE)).filter((name) => name.endsWith('.py'))) {
    workspace.install(`${FOLDER}/${PACKAGE}/${file}`, readFileSync(join(probes, PACKAGE, file)));
  }
  // JSON of strings and numbers is also Python, and so needs no import to be read.
  const literal = JSON.stringify({ ...settings, folder: workspace.path(FOLDER), shim_trail: SHIM_TRAIL });
  const source = readFileSync(join(probes, 'sitecustomize.py'), 'utf8');
  const text = `# coding: utf-8\n${source.replace('SETTINGS = {}', () => `SETTINGS = ${literal}`)}`;
  hideFromCoverage(workspace.install(`${FOLDER}/sitecustomize.py`, text));
}
