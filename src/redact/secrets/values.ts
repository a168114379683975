// Where a value ends. A quotation that is never closed was cut off, and runs to the end of the text.

/** `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

/** `\"` is a quotation mark inside a script that is quoted itself. */
export const QUOTE = String.raw`\\?"|'`;

/** After one of these, a quotation mark closes the script around a value and opens nothing. */
const AFTER_A_CLOSING_MARK = /[\s;,)\]}]/;

function markAt(text: string, index: number): string | undefined {
  if (text.startsWith('\\"', index)) return '\\"';
  return text[index] === '"' || text[index] === "'" ? text[index] : undefined;
}

/** The index of the mark that closes a quotation, or the length of the text. */
export function closingMark(text: string, from: number, mark: string): number {
  for (let index = from; index < text.length; index++) {
    if (text.startsWith(mark, index)) return index;
    if (text[index] === '\\' && mark !== "'") index++;
  }
  return text.length;
}

function endOfWord(text: string, start: number): number {
  let index = start;
  while (index < text.length && !/\s/.test(text.charAt(index))) {
    const mark = markAt(text, index);
    if (mark !== undefined) {
      if (index > start && AFTER_A_CLOSING_MARK.test(text[index + mark.length] ?? ' ')) break;
      index = closingMark(text, index + mark.length, mark) + mark.length;
      if (text[index] === ',') break;
    } else if (text.startsWith('$(', index)) index = closingMark(text, index, ')') + 1;
    else index += text[index] === '\\' ? 2 : 1;
  }
  return Math.min(index, text.length);
}

/**
 * One shell word. It goes on past `;`, `&` and `|`, because a command that was joined by spaces has lost its quotes.
 * Only a `;` or a test id's `]` at its very end is given back.
 */
export function shellWord(text: string, start: number): Range {
  const end = endOfWord(text, start);
  const word = text.slice(start, end);
  const givesBack = word.endsWith(';') || (word.endsWith(']') && !word.includes('['));
  return { start, end: givesBack ? end - 1 : end };
}

/** The rest of a word that was opened by `mark` before the value began, as in `"NAME=a b"`. */
export function restOfQuotedWord(text: string, start: number, mark: string): Range {
  const closing = closingMark(text, start, mark);
  const after = closing + mark.length;
  if (AFTER_A_CLOSING_MARK.test(text[after] ?? ' ')) return { start, end: closing };
  return { start, end: shellWord(text, after).end };
}

/** Up to the next space or quotation mark. */
export function bareWord(text: string, start: number): Range {
  const length = text.slice(start).search(/\s|\\?"|'|$/);
  return { start, end: start + length };
}
