// Hides our variables from this process's code, and hands them to the children that need them.
import { closeSync, linkSync, openSync, readSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { SHIM_TRAIL } from '../shared/settings.js';
import { addOurPart, removeOurPart, type Variable } from '../shared/variables.js';
import { ignoreErrors, type Journal } from './journal.js';

export type Variables = Record<string, string | undefined>;

export interface Child {
  argv: readonly string[];
  cwd: unknown;
  env: Variables;
}

/** The module that knows docker's grammar is not asked, since every Node process would then have to load it. */
const DOCKER = /(?:^|\/)docker(?:-compose)?$/;
const SCRIPT_BYTES = 1 << 16;
const SCRIPTS_READ = 8;
/** A word that names a script, or `make`, which reads one. */
const SCRIPT_WORD = /(?<![\w./-])(?:[\w./-]+\.(?:sh|bash|mk)|\.\/[\w./-]+|make)(?![\w./-])/g;
// Taken now, because a suite may mock `fs` later.
const [open, read, close, link, stat] = [openSync, readSync, closeSync, linkSync, statSync];

export function hideVariables({ settings }: Journal): void {
  Reflect.deleteProperty(process.env, SHIM_TRAIL);
  for (const variable of settings.variables) {
    const value = process.env[variable.name];
    const original = value === undefined ? undefined : removeOurPart(variable, value);
    if (original === undefined) Reflect.deleteProperty(process.env, variable.name);
    else process.env[variable.name] = original;
    const position = variable.argument ? process.execArgv.indexOf(variable.argument) : -1;
    if (position >= 0) process.execArgv.splice(position, 1);
  }
}

function readStart(path: string): string | undefined {
  if (!stat(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const descriptor = open(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(SCRIPT_BYTES);
    return buffer.toString('latin1', 0, read(descriptor, buffer, 0, SCRIPT_BYTES, 0));
  } finally {
    close(descriptor);
  }
}

/** The text of the child's program if that is a script, and then of the scripts that its arguments name. */
function readScripts({ argv: [program = '', ...rest], cwd, env }: Child): string {
  const readAt = (...parts: string[]) =>
    ignoreErrors(() => readStart(resolve(typeof cwd === 'string' ? cwd : '', ...parts)));
  let own: string | undefined;
  for (const folder of program.includes('/') ? [''] : (env.PATH ?? '').split(':')) own ??= readAt(folder, program);
  const words = `${basename(program)} ${rest.join(' ')}`.match(SCRIPT_WORD) ?? [];
  const named = words.slice(0, SCRIPTS_READ).map((word) => readAt(word === 'make' ? 'Makefile' : word));
  return [own?.startsWith('#!') ? own : '', ...named].join('\n');
}

/** An environment that the suite made from ours would have had our variables in it. One made anew would not. */
function isCopyOfOurs(env: Variables): boolean {
  const names = Object.keys(process.env);
  return names.filter((name) => name in env).length > names.length / 2;
}

function isNeeded(variable: Variable, child: Child, scripts: string): boolean {
  // A flag that this process was started with, and passes on, has done already whatever it does to the variable.
  const command = child.argv.filter((word) => !process.execArgv.includes(word)).join(' ');
  const value = child.env[variable.name];
  const programs = new RegExp(variable.programs, 'i');
  const text = `${command}\n${scripts}`;
  if (new RegExp(variable.refused).test(`${command} ${value ?? ''}`)) return false;
  if (value === undefined && new RegExp(variable.reads_file).test(command)) return false;
  if (programs.test(`${child.argv[0] ?? ''} ${scripts.split('\n', 1)[0] ?? ''}`)) return true;
  // The child is a shell or a launcher. If it looks at the variable, only a shim can add ours unnoticed.
  if (text.includes(variable.name)) {
    for (const [from, to] of variable.spare_shims) ignoreErrors(() => link(from, to));
    if (text.replace(new RegExp(variable.writes, 'g'), '').includes(variable.name)) return false;
  }
  return (variable.reach === 'suite' && isCopyOfOurs(child.env)) || programs.test(text);
}

/** The variables to set for a child, on top of the environment that the suite gives it. */
export function chooseVariables(child: Child, { settings }: Journal): Variables {
  if (DOCKER.test(child.argv[0] ?? '')) return {};
  const scripts = child.argv[0] === process.execPath ? '' : readScripts(child);
  const added = settings.variables
    .filter((variable) => isNeeded(variable, child, scripts))
    .map((variable) => [variable.name, addOurPart(variable, child.env[variable.name])] as const);
  return Object.fromEntries(added.filter(([, value]) => value !== undefined));
}
