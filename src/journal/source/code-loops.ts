// Finds the loops round a line of Python, JavaScript or TypeScript. Lezer names their nodes alike.
import type { SyntaxNode } from '@lezer/common';
import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import { memoize } from '../../model/collections.js';
import type { Loop } from '../../model/kinds.js';
import { readTries, type LoopAround } from './loops.js';

const LOOP = /^(?:While|For|Do)Statement$/;
const FUNCTION = /Function|^LambdaExpression$|^MethodDeclaration$/;
const STEPS = new Set(['+=', '-=', '++', '--', 'pop', 'popleft', 'shift', 'remove']);
const JOINERS = new Set(['and', 'or', '&&', '||']);

/** The function that is given to `new Promise` runs on the spot, so it is part of the code round it. */
function isFunction(node: SyntaxNode): boolean {
  return FUNCTION.test(node.name) && node.parent?.parent?.name !== 'NewExpression';
}

/** The nodes round this one, innermost first, up to its function. */
function listOuter(node: SyntaxNode | null): SyntaxNode[] {
  return node && !isFunction(node) ? [node, ...listOuter(node.parent)] : [];
}

/** The node and all within it, but for functions that it defines. */
function listInner(node: SyntaxNode | null | undefined, found: SyntaxNode[] = []): SyntaxNode[] {
  if (!node || isFunction(node)) return found;
  found.push(node);
  for (let child = node.firstChild; child; child = child.nextSibling) listInner(child, found);
  return found;
}

/** The statements that leave a loop early. */
function listExits(loop: SyntaxNode): SyntaxNode[] {
  const isBrokenOut = (node: SyntaxNode): boolean =>
    listOuter(node).find(({ name }) => LOOP.test(name) || name === 'SwitchStatement')?.from === loop.from;
  return listInner(loop).filter(
    (node) => node.name === 'ReturnStatement' || (node.name === 'BreakStatement' && isBrokenOut(node)),
  );
}

/** Without an exit, a loop counts if it has no condition, or one that its own steps bring to an end. */
function classifyByCondition(loop: SyntaxNode, source: string): Loop {
  const text = (node: SyntaxNode | undefined): string => source.slice(node?.from, node?.to ?? 0);
  const condition = listInner(loop.getChild('ForSpec') ?? loop.getChild('while')?.nextSibling).map(text);
  const stepped = listInner(loop)
    .filter((node) => !node.firstChild && STEPS.has(text(node)))
    .map((step) => text(listInner(step.parent).find(({ name }) => name === 'VariableName')));
  const endsByItself = stepped.some((name) => condition.includes(name)) && !condition.some((part) => JOINERS.has(part));
  return condition.length === 0 || endsByItself ? 'counting' : 'waiting';
}

function describeLoop(loop: SyntaxNode, source: string, sleepAt: number): LoopAround {
  const exits = listExits(loop);
  if (exits.length === 0) return { kind: classifyByCondition(loop, source), tries: undefined };
  const ends = exits.map(({ to }) => to);
  return { kind: 'waiting', tries: readTries(source, loop.from, ends, sleepAt) };
}

/** A file that has not changed since a rehearsal of the report is not parsed again. */
const makeTreeFinder = memoize((path: string) => {
  const dialect = path.endsWith('x') ? 'ts jsx' : 'ts';
  const parser = path.endsWith('.py') ? python : javascript.configure({ dialect });
  return memoize((source: string) => parser.parse(source));
});

/** Parses a file, and returns what lists the loops round a line of it. */
export function parseCodeLoops(path: string, source: string): (line: number) => LoopAround[] {
  const tree = makeTreeFinder(path)(source);
  const lineStarts = [...source.matchAll(/(?<=^|\n)[ \t]*/g)].map(({ index, 0: indent }) => index + indent.length);
  return (line) => {
    const position = lineStarts[line - 1] ?? source.length;
    return listOuter(tree.resolveInner(position, 1))
      .filter(({ name }) => LOOP.test(name))
      .map((loop) => describeLoop(loop, source, position));
  };
}
