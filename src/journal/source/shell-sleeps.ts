// Finds the `sleep` commands of a shell script, and the loops round them.
import { type Command, parse, type SyntaxNode } from 'unbash';
import { mapDefined } from '../../model/collections.js';
import { countRounds, type LoopAround } from './loops.js';

export interface SleepCommand {
  line: number;
  /** Its first argument. It is undefined if that comes from a variable or a command. */
  argument: string | undefined;
  loops: LoopAround[];
}

/** Each command within `value`, with the loops that stand between the two in its own function. */
function listCommands(value: unknown, loops: SyntaxNode[] = []): { command: Command; loops: SyntaxNode[] }[] {
  if (typeof value !== 'object' || value === null) return [];
  const node = value as SyntaxNode;
  if (node.type === 'Command') return [{ command: node, loops }];
  const inside = ['While', 'For', 'ArithmeticFor'].includes(node.type) ? [node, ...loops] : loops;
  return Object.values(value).flatMap((child) => listCommands(child, node.type === 'Function' ? [] : inside));
}

/** A `while` loop waits unless it reads lines, and any loop waits if something leaves it early. */
function describeLoop(loop: SyntaxNode, source: string, sleepAt: number): LoopAround {
  const commands = listCommands(loop).map(({ command }) => command);
  const exits = commands.filter(({ name, args }) => {
    const isSuccess = /^(?:return|exit)$/.test(name?.value ?? '') && (args[0]?.text ?? '0') === '0';
    return isSuccess || name?.value === 'break';
  });
  const isWaiting = exits.length > 0 || (loop.type === 'While' && commands[0]?.name?.value !== 'read');
  const sleepsLast = exits.length > 0 && exits.every(({ pos }) => pos < sleepAt);
  return {
    kind: isWaiting ? 'waiting' : 'counting',
    tries: sleepsLast ? countRounds(source.slice(loop.pos, loop.end)) : undefined,
  };
}

/** Turns a Makefile into the shell script that its recipes make up, with each on the line where it was. */
export function keepRecipes(makefile: string): string {
  return makefile.replace(/^(?:.*\\\n)*.*/gm, (line) =>
    line.startsWith('\t') ? line.replace(/^[\s@+-]+/, '').replaceAll('$$', '$') : line.replace(/.+/g, ''),
  );
}

export function parseSleepCommands(script: string): SleepCommand[] {
  // bats turns each of its tests into a function in the same way.
  const source = script.replace(/^[ \t]*@test\b.*\{/gm, 'bats_test() {');
  return mapDefined(listCommands(parse(source)), ({ command: { name, pos, args }, loops }) => {
    // bats' `run` runs its arguments as a command.
    const isUnderRun = name?.value === 'run' && args[0]?.text === 'sleep';
    if (name?.value !== 'sleep' && !isUnderRun) return undefined;
    const first = args[isUnderRun ? 1 : 0];
    return {
      line: source.slice(0, pos).split('\n').length,
      argument: first?.type === 'Word' && !/[$`]/.test(first.text) ? first.value : undefined,
      loops: loops.map((loop) => describeLoop(loop, source, pos)),
    };
  });
}
