// Reads the scripts that a suite's command leads to: shell scripts, Makefiles, package.json's scripts and .env files.
// They are only searched for words, to decide where a variable can be set without their noticing.
import { closeSync, openSync, readSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import * as v from 'valibot';
import { findProgram, type Setting } from './recorder.js';

export interface SuiteScripts {
  /** The command and the scripts, without comments. */
  code: string;
  /** The content of `.env` files. Their readers pass over a variable that is set already. */
  defaults: string;
  /** The `#!` line of each program on PATH that the code names. */
  programs: Map<string, string>;
  /** All of the above, the first lines of other programs, and the values of the variables that the code uses. */
  everything: string;
}

const LIMITS = { files: 100, folders: 20, words: 2000, fileBytes: 256 * 1024, firstLineBytes: 200 };

/** The files that a program reads without being told to. */
const IMPLIED_FILES = new Map([
  ...['make', 'gmake', 'MAKE'].map((name) => [name, '{GNUmakefile,makefile,Makefile}'] as const),
  ...['npm', 'yarn', 'pnpm', 'bun'].map((name) => [name, 'package.json'] as const),
  ['just', '{justfile,Justfile,.env}'],
  ['task', '{Taskfile.yml,Taskfile.yaml,.env}'],
  ['bats', '{,*/}*.{bats,bash}'],
]);
const COMPOSE_FILES = '{,docker-}compose*.{yml,yaml}';
const DOCKER_PAST_SHIM = /\/docker(?:-compose)?\s|\bsudo\b.*\bdocker\b/;

const SCRIPT_NAME = /\.(?:sh|bash|zsh|bats|mk)$|^(?!Dockerfile|Containerfile)[\w-]+$|^(?:Makefile|Taskfile)\./;
const ENV_FILE_NAME = /^\.env\b|\.env$/;
const SHELL_LINE = /^#!.*\b(?:(?:ba|da|z|k)?sh|bats|make)\b/;

const packageSchema = v.pipe(v.string(), v.parseJson(), v.object({ scripts: v.record(v.string(), v.string()) }));

function findFile(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function readStart(path: string, bytes: number): string {
  try {
    const [descriptor, buffer] = [openSync(path, 'r'), Buffer.allocUnsafe(bytes)];
    const length = readSync(descriptor, buffer);
    closeSync(descriptor);
    return buffer.subarray(0, length).includes(0) ? '' : buffer.toString('utf8', 0, length);
  } catch {
    return '';
  }
}

function readInterpreterLine(path: string): string {
  return /^#!.*/.exec(readStart(path, LIMITS.firstLineBytes))?.[0] ?? '';
}

function removeComments(script: string): string {
  return script.replace(/^[ \t]*#.*/gm, '').replace(/\\\n/g, ' ');
}

class ScriptSearch {
  readonly code: string[] = [];
  readonly defaults: string[] = [];
  readonly interpreterLines: string[] = [];
  readonly words = new Set<string>();
  private readonly folders: Set<string>;
  private readonly files = new Set<string>();
  private readonly tried = new Set<string>();

  constructor(folders: string[]) {
    this.folders = new Set(folders);
  }

  addCode(script: string): void {
    const code = removeComments(script);
    this.code.push(code);
    for (const word of code.match(/[\w./*@+-]+/g) ?? []) if (this.words.size < LIMITS.words) this.words.add(word);
  }

  /** A script may change folder, so each word is tried in each folder that any word names. */
  followWords(): void {
    for (let before = -1; before !== this.tried.size;) {
      before = this.tried.size;
      for (const folder of this.folders) for (const word of this.words) this.followWord(word, folder);
    }
  }

  addComposeFiles(): void {
    for (const file of [...this.folders].flatMap((folder) => matchFiles(COMPOSE_FILES, folder))) {
      this.code.push(removeComments(readStart(file, LIMITS.fileBytes)));
    }
  }

  private followWord(word: string, folder: string): void {
    const key = `${folder}\0${word}`;
    if (this.tried.has(key)) return;
    this.tried.add(key);
    // What is left of `$ROOT/scripts/a.sh` or `$(dirname "$0")/a.sh` is a path from one of the folders.
    const paths = new Set([word, word.replace(/^\w*\//, '')]);
    const patterns = [...paths].filter((path) => /^[^/].*\*\.(?:sh|bash|bats|mk)$|^\*\.\w+$/.test(path));
    const matches = [...patterns, IMPLIED_FILES.get(basename(word)) ?? []].flat().flatMap((p) => matchFiles(p, folder));
    for (const path of [...paths, ...matches]) this.visit(resolve(folder, path));
  }

  private visit(path: string): void {
    const stats = findFile(path);
    if (stats?.isDirectory()) this.addFolder(path);
    if (!stats?.isFile() || this.files.has(path) || this.files.size >= LIMITS.files) return;
    const [name, interpreter] = [basename(path), readInterpreterLine(path)];
    const isScript = interpreter ? SHELL_LINE.test(interpreter) : SCRIPT_NAME.test(name);
    if (!isScript && !interpreter && !ENV_FILE_NAME.test(name) && name !== 'package.json') return;
    this.files.add(path);
    const text = readStart(path, LIMITS.fileBytes);
    if (isScript) {
      this.addCode(text);
      this.addFolder(dirname(path));
    } else if (interpreter) this.interpreterLines.push(interpreter);
    else if (name !== 'package.json') this.defaults.push(removeComments(text));
    else if (v.is(packageSchema, text)) this.addCode(Object.values(v.parse(packageSchema, text).scripts).join('\n'));
  }

  private addFolder(path: string): void {
    // These are where words such as `/`, `/tmp` and `/dev` lead, and they hold no script of the suite's.
    if (this.folders.size < LIMITS.folders && dirname(path) !== '/') this.folders.add(path);
  }
}

function matchFiles(pattern: string, cwd: string): string[] {
  const ignore = ['**/node_modules/**'];
  return globSync(pattern, { cwd, ignore, deep: 3, dot: true, expandDirectories: false, absolute: true });
}

/** Without a docker shim, Compose sees our variables as any script does, so its files count as scripts. */
export function readSuiteScripts(
  { command, cwd, root, env }: Pick<Setting, 'command' | 'cwd' | 'root' | 'env'>,
  hasDockerShim: boolean,
): SuiteScripts {
  const search = new ScriptSearch([cwd, root]);
  search.addCode(typeof command === 'string' ? command : command.join(' '));
  const values = (search.code.join('\n').match(/(?<=\$\{?)\w+/g) ?? []).map((name) => env[name] ?? '');
  // A script may be named by a variable of the step, as in `run: $SCRIPT`.
  for (const value of values) search.words.add(value);
  search.followWords();
  if (!hasDockerShim || search.code.some((code) => DOCKER_PAST_SHIM.test(code))) search.addComposeFiles();

  const programs = new Map<string, string>();
  for (const word of [...search.words].filter((name) => /^\w[\w.-]*$/.test(name))) {
    const path = findProgram(word, env);
    if (path !== undefined) programs.set(word, readInterpreterLine(path));
  }
  const [code, defaults] = [search.code.join('\n'), search.defaults.join('\n')];
  const everything = [code, ...search.interpreterLines, ...programs.values(), ...values].join('\n');
  return { code, defaults, programs, everything };
}
