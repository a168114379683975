// Decides how each of our variables gets to the programs that need it: inherited from the suite's start, or added by
// a shim at the moment that such a program starts. Only the first reaches a program that is started by its path, as
// in a virtual environment. Only the second is hidden from the scripts on the way.
import type { Environment } from './recorder.js';
import type { SuiteScripts } from './suite-scripts.js';
import { findVariableUse } from './variable-use.js';
import type { Variable } from './variables.js';

export interface Placement {
  variable: Variable;
  /** The programs on PATH whose shims add it. */
  shimmed: string[];
}

export interface Language {
  variable: Omit<Variable, 'reach'>;
  /** Programs that get a shim even if no script names them, since `#!/usr/bin/env` may. */
  interpreters: string[];
  /** The suite shows a sign of the language other than a program's name, or the user asked for its recorder. */
  isExpected: boolean;
}

export function findProgramsNeeding({ programs }: Pick<Variable, 'programs'>, scripts: SuiteScripts): string[] {
  const pattern = new RegExp(programs, 'i');
  return [...scripts.programs].flatMap(([name, interpreter]) => (pattern.test(`${name} ${interpreter}`) ? name : []));
}

export function placeHookVariable(
  { variable, interpreters, isExpected }: Language,
  scripts: SuiteScripts,
  env: Environment,
): Placement {
  const use = findVariableUse(variable.name, scripts, Boolean(env[variable.name]));
  const isRefused = new RegExp(variable.refused).test(`${scripts.code}\n${env[variable.name] ?? ''}`);
  const isWithheld = use === 'reads' || isRefused;
  const isInherited = !isWithheld && (isExpected || new RegExp(variable.programs, 'i').test(scripts.everything));
  // A shim changes what `which python` says, so there is none where inheriting is enough.
  const needsShims = !isInherited || use === 'writes' || new RegExp(variable.reads_file).test(scripts.code);
  return {
    variable: { ...variable, reach: isInherited ? 'suite' : 'programs' },
    shimmed: needsShims ? [...interpreters, ...findProgramsNeeding(variable, scripts)] : [],
  };
}
