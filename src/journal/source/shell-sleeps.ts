// Finds the `sleep` commands of a shell script, and the loops round them.
import { type Command, parse, type SyntaxNode } from 'unbash';
import { mapDefined } from '../../model/collections.js';
import { readTries, type LoopAround } from './loops.js';

export interface SleepCommand {
  line: number;
  /** Its first argument. It is undefined if that comes from a variable or a command. */
  argument: string | undefined;
  loops: LoopAround[];
  isInFunction: boolean;
}

interface Found {
  command: Command;
  /** The loops round it, within its own function. */
  loops: SyntaxNode[];
  isInFunction: boolean;
}

function listCommands(value: unknown, loops: SyntaxNode[] = [], isInFunction = false): Found[] {
  if (typeof value !== 'object' || value === null) return [];
  const node = value as SyntaxNode;
  if (node.type === 'Command') return [{ command: node, loops, isInFunction }];
  if (node.type === 'Function') return Object.values(value).flatMap((child) => listCommands(child, [], true));
  const inside = ['While', 'For', 'ArithmeticFor'].includes(node.type) ? [node, ...loops] : loops;
  return Object.values(value).flatMap((child) => listCommands(child, inside, isInFunction));
}

/** A `while` loop waits unless it reads lines, and any loop waits if something leaves it early. */
function describeLoop(loop: SyntaxNode, source: string, sleepAt: number): LoopAround {
  const commands = listCommands(loop).map(({ command }) => command);
  const exits = commands.filter(({ name, args }) => {
    const isSuccess = /^(?:return|exit)$/.test(name?.value ?? '') && (args[0]?.text ?? '0') === '0';
    return isSuccess || name?.value === 'break';
  });
  const isWaiting = exits.length > 0 || (loop.type === 'While' && commands[0]?.name?.value !== 'read');
  const ends = exits.map(({ end }) => end);
  return { kind: isWaiting ? 'waiting' : 'counting', tries: readTries(source, loop.pos, ends, sleepAt) };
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
  return mapDefined(listCommands(parse(source)), ({ command: { name, pos, args }, loops, isInFunction }) => {
    // bats' `run` runs its arguments as a command.
    const isUnderRun = name?.value === 'run' && args[0]?.text === 'sleep';
    if (name?.value !== 'sleep' && !isUnderRun) return undefined;
    const first = args[isUnderRun ? 1 : 0];
    return {
      line: source.slice(0, pos).split('\n').length,
      argument: first?.type === 'Word' && !/[$`]/.test(first.text) ? first.value : undefined,
      isInFunction,
      loops: loops.map((loop) => describeLoop(loop, source, pos)),
    };
  });
}
