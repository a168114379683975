// How a suite's scripts use a variable, which decides whether we can set it before they run.
import type { SuiteScripts } from './suite-scripts.js';

/**
 * `writes` is a script that replaces the variable or adds to it: the hook can undo what ours did to the result.
 * `reads` is any other use, such as a test or a default, which would come out differently if we set the variable.
 */
export type VariableUse = 'none' | 'writes' | 'reads';

const { raw } = String;
/** `export -p > file` and the like hand on every variable. A plain `env` or `printenv` goes through our shim. */
const LISTS_VARIABLES =
  /(?:^|[;&|(`])[ \t]*(?:\/\S*\/(?:print)?env|set|export(?: -p)?|declare -[px]+)[ \t]*(?:[|>)`;]|$)/m;

function matchGuardedExtension(name: string): RegExp {
  return new RegExp(raw`\$\{${name}:\+[: ]?"?\$\{?${name}\}?"?[: ]?\}`, 'g');
}

/** Whether a script adds to the list as in `src${NAME:+:$NAME}`, which leaves no empty entry where it is not set. */
export function guardsSeparator(name: string, { code }: SuiteScripts): boolean {
  return matchGuardedExtension(name).test(code);
}

function removeWrites(line: string, name: string): string {
  const assignment = new RegExp(raw`(?<![\w$-])${name}(?:\s*[:+]?=|: )`, 'g');
  const rest = line.replace(new RegExp(raw`\b(?:export|unset|env -u)\s+${name}\s*(?:[;&]|$)`, 'g'), '');
  if (!assignment.test(rest) || /\b(?:echo|printf)\b/.test(rest)) return rest;
  const value = raw`\$\$?(?:${name}\b|\{${name}(?::?-)?\}|\(${name}\))`;
  return rest
    .replace(matchGuardedExtension(name), '')
    .replace(new RegExp(raw`:"?${value}|${value}"?:|="${value} |(?<=="[^"]*) ${value}`, 'g'), '=')
    .replace(assignment, '');
}

/** A default, or a test for being empty, comes out the same with our part in a value that the suite has already. */
function removeEmptinessTests(line: string, name: string): string {
  const test = raw`-[nz] "?\$\{?${name}\b|\$\{${name}:?[-=+?]|\b${name}\s*\?=|\bifn?def ${name}\b`;
  return line.replace(new RegExp(test, 'g'), '');
}

export function findVariableUse(name: string, scripts: SuiteScripts, isSet: boolean): VariableUse {
  const mention = new RegExp(raw`\b${name}\b`);
  if (LISTS_VARIABLES.test(scripts.code) || (!isSet && mention.test(scripts.defaults))) return 'reads';
  const lines = scripts.code.split('\n').filter((line) => mention.test(line));
  const others = lines.map((line) => removeWrites(line, name));
  if (others.some((line) => mention.test(isSet ? removeEmptinessTests(line, name) : line))) return 'reads';
  return lines.length > 0 || mention.test(scripts.defaults) ? 'writes' : 'none';
}

/** Whether a script could take another way if DOCKER_HOST were set. A default that is a local socket changes nothing. */
export function branchesOnDockerHost({ code, defaults }: SuiteScripts): boolean {
  const test = raw`(?:\b(?:if|elif|case|test|ifn?def|ifn?eq)\b|\[)[^;&|\n]*\bDOCKER_HOST\b`;
  const fallback = raw`\{DOCKER_HOST:?[-=+](?!\}|unix:)|\bDOCKER_HOST\s*\?=(?!\s*unix:)`;
  return new RegExp(`${test}|${fallback}`).test(code) || /\bDOCKER_HOST\b/.test(defaults);
}
