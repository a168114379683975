// What the recorders have in common.
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import type { Workspace } from './workspace.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Setting {
  workspace: Workspace;
  /** The folder of the files that run inside the suite. */
  probes: string;
  /** The suite's environment, before any recorder adds to it. */
  env: Environment;
  /** The suite's bash script, or its argv. */
  command: string | readonly string[];
  cwd: string;
  /** The root of the repository. */
  root: string;
}

/** A variable that a recorder needs. With a `separator` it is a list, and what the user has in it stays. */
export interface Variable {
  name: string;
  value: string;
  separator?: string;
  /** It is not put back after an `env -i`. */
  staysBehind?: boolean;
}

export interface Installed {
  variables: Variable[];
  stop?: () => Promise<void>;
}

/** The recorder cannot work here. The message says why, and finishes the sentence "... because". */
export class StepAside extends Error {}

export function withVariables(env: Environment, variables: readonly Variable[]): Environment {
  const result = { ...env };
  for (const { name, value, separator } of variables) {
    const existing = result[name];
    result[name] = separator !== undefined && existing ? value + separator + existing : value;
  }
  return result;
}

export function findProgram(name: string, env: Environment): string | undefined {
  return (env.PATH ?? '')
    .split(delimiter)
    .map((directory) => resolve(directory, name))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return statSync(path).isFile();
      } catch {
        return false;
      }
    });
}
