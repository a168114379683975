// Finds the docker command in what a test spawned: `/usr/bin/docker ps`, `sudo docker ps`, `sh -c "docker ps"`.
import { isDockerProgram, programName } from './docker-command.js';

const SHELLS = new Set(['sh', 'bash', 'dash', 'zsh', 'ash']);
const WRAPPERS = new Set(['sudo', 'env', 'timeout', 'nice', 'nohup', 'exec']);
const SHELL_WORD = /(?:[^\s"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+/gs;
const QUOTING = /\\(.)|"((?:[^"\\]|\\.)*)"|'([^']*)'/gs;
const REDIRECTION = /\s\d?>>?\s?&?[^\s;|&]+/g;

/** Nothing for a script of several commands: its time is not that of one call. */
function wordsOfSimpleCommand(script: string): string[] {
  const command = script.trim().replace(REDIRECTION, '');
  if (/[;|&\n`(]/.test(command.replace(QUOTING, ''))) return [];
  return (command.match(SHELL_WORD) ?? []).map((word) => word.replace(QUOTING, '$1$2$3'));
}

export function dockerCommandIn(argv: readonly string[]): string[] | undefined {
  const [program = '', flag, script = ''] = argv;
  const words = SHELLS.has(programName(program)) && flag === '-c' ? wordsOfSimpleCommand(script) : argv;
  const isPrelude = (word: string): boolean => WRAPPERS.has(programName(word)) || /^-|^\d|^\w+=/.test(word);
  const start = words.findIndex((word) => !isPrelude(word));
  return isDockerProgram(words[start] ?? '') ? words.slice(start) : undefined;
}
