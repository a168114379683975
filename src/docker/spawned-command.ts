// Finds the docker command in what a test spawned: `/usr/bin/docker ps`, `sudo docker ps`, `sh -c "docker ps"`.
import { LIMITS } from '../model/limits.js';
import { isDockerProgram, programName } from './command.js';
import { hasFlag, parseArguments, withValueFlags } from './flags.js';

const SHELLS = new Set(['sh', 'bash', 'dash', 'zsh', 'ash']);
const SHELL_GRAMMAR = withValueFlags('-o -O', false);
/** Programs that run their operands, with the flags of theirs that take a value. */
const WRAPPERS = new Map([
  ['sudo', withValueFlags('-u --user -g --group -D --chdir -p --prompt', false)],
  ['env', withValueFlags('-u --unset -C --chdir', false)],
  ['timeout', withValueFlags('-s --signal -k --kill-after', false)],
  ['nice', withValueFlags('-n --adjustment', false)],
  ['exec', withValueFlags('-a', false)],
  ['nohup', withValueFlags('', false)],
]);
const MOST_WRAPPERS = 8;
/** Far longer scripts would overflow the stack of the patterns below. */
const LONGEST_SCRIPT = 32 * LIMITS.commandLength;

const QUOTING = /\\(.)|"((?:[^"\\]|\\.)*)"|'([^']*)'/gs;
const WORD = String.raw`(?:[^\s"'\\;|&<>()\x60]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+`;
const REDIRECTION = String.raw`(?:\d?>>?&?|&>>?|<)[ \t]*${WORD}`;
const NEXT_TOKEN = new RegExp(String.raw`(?:[ \t]|\\\n)*(?:${REDIRECTION}|(${WORD}))`, 'gsy');

function unquote(word: string): string {
  return word.replace(
    QUOTING,
    (_, escaped?: string, double?: string, single?: string) =>
      escaped ?? single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? '',
  );
}

/** Nothing for a script of several commands: its time is not that of one call. */
function splitSimpleCommand(script: string): string[] {
  if (script.length > LONGEST_SCRIPT) return [];
  const command = script.trim().replace(/;$/, '').trimEnd();
  const tokens = [...command.matchAll(NEXT_TOKEN)];
  if (tokens.map(([token]) => token).join('') !== command) return [];
  return tokens.flatMap(([, word]) => (word === undefined ? [] : unquote(word)));
}

/** The command that a shell or wrapper runs; nothing if the program is neither. */
function unwrap([program = '', ...words]: readonly string[]): string[] {
  const name = programName(program);
  if (SHELLS.has(name)) {
    const args = parseArguments(words, SHELL_GRAMMAR);
    return hasFlag(args, '-c') ? splitSimpleCommand(args.operands[0] ?? '') : [];
  }
  const grammar = WRAPPERS.get(name);
  return grammar ? parseArguments(words, grammar).operands.slice(name === 'timeout' ? 1 : 0) : [];
}

export function findDockerCommand(argv: readonly string[]): string[] | undefined {
  let words = argv;
  for (let depth = 0; depth <= MOST_WRAPPERS; depth++) {
    const start = words.findIndex((word) => !/^\w+=/.test(word));
    if (start < 0) break;
    const command = words.slice(start);
    if (isDockerProgram(command[0] ?? '')) return command;
    words = unwrap(command);
  }
  return undefined;
}
