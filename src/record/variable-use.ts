// How a suite's scripts use a variable, which decides whether we can set it before they run.
import type { Variable } from '../probes/shared/variables.js';
import type { SuiteScripts } from './suite-scripts.js';

/**
 * `writes` is a script that replaces the variable or adds to it: the hook can undo what ours did to the result.
 * `reads` is any other use, such as a test or a default, which would come out differently if we set the variable.
 */
export type VariableUse = 'none' | 'writes' | 'reads';

const { raw } = String;
/** `export -p > file` and the like hand on every variable. A plain `env` or `printenv` goes through our shim. */
const LISTS_VARIABLES =
  /(?:^|[;&|(`])[ \t]*(?:\/\S*\/(?:print)?env|set|export(?: -p)?|declare -[px]+|compgen -[ev])[ \t]*(?:\| |>)/m;
/** These read a `.env` file without being told to. */
const READS_ENV_FILE = /\b(?:just|task)\b/;
const VIRTUAL_ENVIRONMENT = /\bbin\/activate\b|env\/bin\//;

function guardedExtension(name: string): string {
  return raw`\$\{${name}:\+[: ]?"?\$\{?${name}\}?"?[: ]?\}`;
}

/** Whether a script adds to the list as in `src${NAME:+:$NAME}`, which leaves no empty entry where it is not set. */
export function guardsSeparator(name: string, { code }: SuiteScripts): boolean {
  return new RegExp(guardedExtension(name)).test(code);
}

/** A pattern for the places where a script names a list variable only to set it, add to it or remove it. */
export function writesPattern(name: string): string {
  const value = raw`\$\$?(?:${name}\b|\{${name}(?::?-)?\}|\(${name}\))`;
  const piece = raw`${guardedExtension(name)}|${value}|\$(?![$\{(]*${name}\b)`;
  // `NAME=$NAME` adds nothing, so it is there to hand the value on, as into an env file.
  const head = raw`(?<![\w$"'\{-])(?<!echo )${name} *[:+]?= *(?!(?:"${value}"|${value})(?:[\s;]|$))`;
  const assignment = raw`${head}(?:"(?:${piece}|[^"$\n])*"|${piece}|[^\s;&|$"])*`;
  return raw`(?:^|\n)[ \t]*#[^\n]*|${assignment}|\b(?:export|unset|env -u) +${name}(?= *(?:[;&\n]|$))`;
}

/** Further uses that change nothing, given what else is known about the suite. */
function listHarmlessUses(name: string, scripts: SuiteScripts, isSet: boolean): string[] {
  return [
    // The docker shim takes our part out again.
    scripts.isDockerShimmed && raw`(?:-e|--env|--build-arg)[ =]"?${name}\b(?:="?\$\{?${name}\b)?`,
    // A default, or a test for being empty, comes out the same with our part in a value that is there already.
    isSet && raw`-[nz] "?\$\{?${name}\b|\$\{${name}:?[-=+?]|\b${name}\s*\?=|\bifn?def ${name}\b`,
    // No shim reaches a virtual environment, and one line of the log is not worth the whole recording.
    VIRTUAL_ENVIRONMENT.test(scripts.code) && raw`(?:^|[\n;&])[ \t@]*echo [^\n;&|>]*(?=[\n;&]|$)`,
  ].filter((pattern) => pattern !== false);
}

export function findVariableUse(
  { name, writes, reads_file }: Pick<Variable, 'name' | 'writes' | 'reads_file'>,
  scripts: SuiteScripts,
  isSet: boolean,
): VariableUse {
  const { code, defaults } = scripts;
  const mention = new RegExp(raw`\b${name}\b`);
  const hasDefault = mention.test(defaults) && (new RegExp(reads_file).test(code) || READS_ENV_FILE.test(code));
  if (LISTS_VARIABLES.test(code) || (hasDefault && !isSet)) return 'reads';
  const harmless = [writes, ...listHarmlessUses(name, scripts, isSet)].map((pattern) => new RegExp(pattern, 'g'));
  if (mention.test(harmless.reduce((text, pattern) => text.replace(pattern, '\n'), code))) return 'reads';
  return mention.test(code) || mention.test(defaults) ? 'writes' : 'none';
}

/** Whether a script could take another way if DOCKER_HOST were set. A default that is a local socket changes nothing. */
export function branchesOnDockerHost({ code, defaults }: SuiteScripts): boolean {
  const test = raw`(?:\b(?:if|elif|case|test|ifn?def|ifn?eq)\b|\[)[^;&|\n]*\bDOCKER_HOST\b`;
  const fallback = raw`\{DOCKER_HOST:?[-=+](?!\}|unix:)|\bDOCKER_HOST\s*\?=(?!\s*unix:)`;
  return new RegExp(`${test}|${fallback}`).test(code) || /\bDOCKER_HOST\b/.test(defaults);
}

/**
 * Whether a script uses the place of a program in a way that a shim would not stand in for: it works out other paths
 * from it, as in `$(dirname $(which node))/npm`, copies it, or runs it under another PATH.
 */
export function locatesProgram(name: string, { code }: SuiteScripts): boolean {
  const lookups = code.matchAll(/(?:\$\((?:shell )?|`)\s*(?:which|command -v|type -[pP]) +([\w.-]+)/g);
  return (
    [...lookups].some(([, program]) => program === name) &&
    /\b(?:dirname|readlink|realpath|sudo|cp|ln|setcap|ldd)\b|\(dir |%\//.test(code)
  );
}
