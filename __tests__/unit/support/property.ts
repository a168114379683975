import fc from 'fast-check';

/** Seeded and quick. For a longer search: `FUZZ_RUNS=20000 FUZZ_SEED=7 npm run test:unit`. */
export function check<T>(property: fc.IProperty<T>, runs = 200): void {
  fc.assert(property, { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? runs) });
}

/** Text put together from pieces that mean something to the code under test, and any other character. */
export function textOf(pieces: readonly string[], maxLength = 12): fc.Arbitrary<string> {
  const piece = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...pieces) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 1 }) },
  );
  return fc.string({ unit: piece, maxLength, size: 'max' });
}

/** What Markdown, HTML, a terminal or a workflow's log would act on. */
export const awkwardText = textOf([
  ...'|`\\*_~[]()<>!#&$:@-+=."\' \n\r\t\0a1',
  ...['``', '\\|', '<b>', '</details>', '<!--', '&amp;', '::', '::error::', '##[', '@octocat', '#12', '1. ', '    '],
  ...['www.', 'a.com', 'https://', '[^1]', '\x1b[31m', '\u202e', '\u2028', '\u00a0', '\ud800'],
  ...['日本語', 'e\u0301', '\u0301', '❤️', '👩‍👩‍👧', '🇩🇪', '1️⃣', '🏽'],
]);
