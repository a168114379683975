// Finds the `sleep` commands of a shell script, and the loops round them.
import { type Command, parse, type SyntaxNode } from 'unbash';
import type { Loop } from '../../model/kinds.js';

export interface SleepCommand {
  line: number;
  /** Its first argument. It is undefined if that comes from a variable or a command. */
  argument: string | undefined;
  loops: Loop[];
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
function classify(loop: SyntaxNode): Loop {
  const words = listCommands(loop).map(({ command: { name, args } }) => [name?.value, args[0]?.text ?? '0']);
  const leaves = words.some(
    ([name, code]) => name === 'break' || (/^(?:return|exit)$/.test(name ?? '') && code === '0'),
  );
  return leaves || (loop.type === 'While' && words[0]?.[0] !== 'read') ? 'waiting' : 'counting';
}

export function parseSleepCommands(script: string): SleepCommand[] {
  // bats turns each of its tests into a function in the same way.
  const source = script.replace(/^[ \t]*@test\b.*\{/gm, 'bats_test() {');
  return listCommands(parse(source))
    .filter(({ command }) => command.name?.value === 'sleep')
    .map(({ command: { pos, args }, loops }) => ({
      line: source.slice(0, pos).split('\n').length,
      argument: args[0]?.type === 'Word' && !/[$`]/.test(args[0].text) ? args[0].value : undefined,
      loops: loops.map(classify),
    }));
}
