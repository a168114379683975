// bats' names for its tests, and its own sleeps.
import { groupBy, only } from '../model/collections.js';
import { ignoreErrors } from '../model/errors.js';
import type { NamedTest, ShimmedCommand, Variables } from './runner.js';

const ASSIGNMENT = /^([ \t]*)(export |readonly |local )?(\w+)\+?=(.*)$/gm;
const LITERAL = /^(?:'([^']*)'|"([^"$`\\]*)"|([\w./:@%+,=-]*))(?:[ \t]+#.*|[ \t]*)$/;
const EXPANSION = /\\([\\"$`])|\$(\w+)|\$\{(\w+)\}/g;

/** The variables that a file sets in one place only, to plain text, and where its tests see them. */
export function findConstants(source: string): Variables {
  const assignments = groupBy([...source.matchAll(ASSIGNMENT)], ([, , , name = '']) => name);
  const constants = [...assignments].map(([name, own]) => {
    const [, indent, keyword, , value = ''] = only(own) ?? [];
    const literal = indent === '' || keyword === 'export ' ? LITERAL.exec(value) : undefined;
    return [name, literal?.slice(1).join('')] as const;
  });
  return Object.fromEntries(constants);
}

/**
 * bats encodes a description as a function name: `test_a-2d_b` is "a- b". It prints the description with its variables
 * expanded, but does not export that text. A variable whose value we do not know stays as it is written.
 */
export function readBatsTest(
  value: string,
  variables: Variables,
  readConstants: (file: string) => Variables,
): NamedTest {
  const { BATS_TEST_DESCRIPTION, BATS_TEST_FILENAME: file } = variables;
  const known = new Map(Object.entries({ ...variables, ...readConstants(file ?? '') }));
  const encoded = value
    .replace(/^test_/, '')
    .replaceAll('_', ' ')
    .replaceAll('-', '%');
  const description = ignoreErrors(() => decodeURIComponent(encoded))?.replace(
    EXPANSION,
    (written, escaped?: string, bare?: string, braced?: string) =>
      escaped ?? known.get(bare ?? braced ?? '') ?? written,
  );
  return { name: (known.get('BATS_TEST_NAME_PREFIX') ?? '') + (BATS_TEST_DESCRIPTION ?? description ?? value), file };
}

/** With `--jobs`, bats looks for a free slot once a second, in a subshell of the process that runs the file. */
export function isWaitForSlot({ argv, env, script = '', in_subshell }: ShimmedCommand): boolean {
  const isBetweenTests = env.BATS_SEMAPHORE_DIR !== undefined && script.endsWith('/bats-exec-file');
  return isBetweenTests && in_subshell === true && argv[1] === '1';
}
