// The runner copies each `run:` to a temporary script. This finds where in the workflow such a script came from.
import type { LineOf } from '../schema.js';
import type { ReadSource } from '../source/index.js';

/** Where a script's first line is, and whether it has no other. */
export interface ScriptOrigin {
  path: string;
  line: number;
  isOneLine: boolean;
}

/** The runner has replaced each expression by its value, so those match anything. */
function isMadeFrom(script: string, text: string): boolean {
  const [first = '', ...pieces] = text.trim().split(/\$\{\{.*?\}\}/s);
  if (pieces.length === 0) return script === first;
  let position = script.startsWith(first) ? first.length : -1;
  for (const piece of pieces) if (position >= 0) position = script.indexOf(piece, position);
  return position >= 0 && script.endsWith(pieces.at(-1) ?? '');
}

export function findScriptOrigin(
  script: string,
  workflows: readonly LineOf<'workflow'>[],
  readSource: ReadSource,
): ScriptOrigin | undefined {
  const source = workflows.length > 0 ? readSource(script) : undefined;
  if (source === undefined) return undefined;
  const blankLines = /^\n*/.exec(source)?.[0].length ?? 0;
  const [origin, another] = workflows.flatMap(({ path, scripts }) =>
    scripts.filter(({ text }) => isMadeFrom(source.trim(), text)).map((step) => ({ path, ...step })),
  );
  if (!origin || another) return undefined;
  const isOneLine = !origin.text.trim().includes('\n');
  return { path: origin.path, line: isOneLine ? origin.line : origin.line - blankLines, isOneLine };
}
