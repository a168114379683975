// Decides how each of our variables gets to the programs that need it: inherited from the suite's start, or added by
// a shim at the moment that such a program starts. Only the first reaches a program that is started by its path, as
// in a virtual environment. Only the second is hidden from the scripts on the way.
import { basename } from 'node:path';
import { unique } from '../model/collections.js';
import type { Variable } from '../probes/shared/variables.js';
import type { RecorderContext } from './recorder.js';
import { SHIMS, SPARE_SHIMS } from './shims.js';
import type { SuiteScripts } from './suite-scripts.js';
import { findVariableUse, locatesProgram } from './variable-use.js';

export interface Placement {
  variable: Variable;
  /** The programs on PATH whose shims add it. */
  shimmed: string[];
  /** Those whose shims are kept off PATH until a hook needs them. */
  spare: string[];
}

export interface Language {
  variable: Omit<Variable, 'reach' | 'spare_shims'>;
  /** Programs that get a shim even if no script names them, since `#!/usr/bin/env` may. */
  interpreters: string[];
  /** Finds a sign of the language, other than a program's name, in a script or in the path of a project's file. */
  signs: RegExp;
}

export function findProgramsNeeding({ programs }: Pick<Variable, 'programs'>, scripts: SuiteScripts): string[] {
  const pattern = new RegExp(programs, 'i');
  return [...scripts.programs].flatMap(([name, interpreter]) => (pattern.test(`${name} ${interpreter}`) ? name : []));
}

/** With `isAsked` the user named the recorder, so the language needs no sign. */
export function placeHookVariable(
  { variable, interpreters, signs }: Language,
  scripts: SuiteScripts,
  { env, workspace, job }: RecorderContext,
  isAsked: boolean,
): Placement {
  const { name, programs, refused, reads_file } = variable;
  const use = findVariableUse(variable, scripts, Boolean(env[name]));
  const isNoticed = use === 'reads' || new RegExp(refused).test(`${scripts.code}\n${env[name] ?? ''}`);
  const isExpected =
    isAsked ||
    [new RegExp(programs, 'i'), signs].some((sign) => sign.test(scripts.everything)) ||
    scripts.projectFiles.some((path) => signs.test(basename(path)));
  // GitHub keeps a step from setting NODE_OPTIONS for later ones. In a job, only Node's own shim adds it.
  const isInherited = isExpected && !isNoticed && !(job && name === 'NODE_OPTIONS');

  // A shim changes what `which python` says, so there is none where inheriting is enough.
  const needsShims = !isInherited || use === 'writes' || new RegExp(reads_file).test(scripts.code);
  const names = [...interpreters, ...findProgramsNeeding(variable, scripts)];
  const shimmable = unique(names).filter((program) => !locatesProgram(program, scripts));
  const [shimmed, spare] = needsShims ? [shimmable, []] : [[], shimmable];
  const spare_shims = spare.map((program): [string, string] => [
    workspace.path(`${SPARE_SHIMS}/${program}`),
    workspace.path(`${SHIMS}/${program}`),
  ]);
  return { variable: { ...variable, reach: isInherited ? 'suite' : 'programs', spare_shims }, shimmed, spare };
}
