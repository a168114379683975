// Hides our variables from this process's code, and hands them to the children that need them.
import { closeSync, openSync, readSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDockerProgram } from '../../../model/docker-command.js';
import { SHIM_TRAIL } from '../../hook-settings.js';
import { addOurPart, removeOurPart, type Variable } from '../../variables.js';
import { harmless, type Journal } from './journal.js';

export type Variables = Record<string, string | undefined>;

export interface Child {
  argv: readonly string[];
  cwd: unknown;
  env: Variables;
}

const SCRIPT_BYTES = 1 << 16;
// Taken now, because a suite may mock `fs` later.
const [open, read, close] = [openSync, readSync, closeSync];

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

function readStart(path: string): string {
  const descriptor = open(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(SCRIPT_BYTES);
    return buffer.toString('latin1', 0, read(descriptor, buffer, 0, SCRIPT_BYTES, 0));
  } finally {
    close(descriptor);
  }
}

/** The text of the child's program, if that is a script. */
function readScript({ argv: [program = ''], cwd, env }: Child): string {
  const folders = program.includes('/') ? [''] : (env.PATH ?? '').split(':');
  for (const folder of folders) {
    const text = harmless(() => readStart(resolve(typeof cwd === 'string' ? cwd : '', folder, program)));
    if (text !== undefined) return text.startsWith('#!') ? text : '';
  }
  return '';
}

function isNeeded(variable: Variable, child: Child, script: string, runsTests: boolean): boolean {
  // A flag that this process was started with, and passes on, has done already whatever it does to the variable.
  const command = child.argv.filter((word) => !process.execArgv.includes(word)).join(' ');
  const value = child.env[variable.name];
  if (new RegExp(variable.refused).test(`${command} ${value ?? ''}`)) return false;
  if (value === undefined && new RegExp(variable.reads_file).test(command)) return false;
  const programs = new RegExp(variable.programs, 'i');
  if (programs.test(`${child.argv[0] ?? ''} ${script.split('\n', 1)[0] ?? ''}`)) return true;
  // It is a shell or a launcher, which must not find ours if it looks at the variable.
  const text = `${command}\n${script}`;
  if (text.includes(variable.name)) return false;
  return variable.reach === 'tests' || (variable.reach === 'suite' && !runsTests) || programs.test(text);
}

/** The variables to set for a child, on top of the environment that the suite gives it. */
export function chooseVariables(child: Child, journal: Journal): Variables {
  if (isDockerProgram(child.argv[0] ?? '')) return {};
  const script = child.argv[0] === process.execPath ? '' : readScript(child);
  const added = journal.settings.variables
    .filter((variable) => isNeeded(variable, child, script, journal.runsTests))
    .map((variable) => [variable.name, addOurPart(variable, child.env[variable.name])] as const);
  return Object.fromEntries(added.filter(([, value]) => value !== undefined));
}
