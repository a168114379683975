// Bytes to JSON, as files come: with a BOM, in UTF-16, with Python's NaN. Every refusal names its cause.
import { LIMITS } from '../model/limits.js';
import { formatNumber } from '../model/text.js';

/** The whole file is of no use. The message finishes the sentence "Skipped FILE: ...". */
export class UnreadableFile extends Error {}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (!/\S/.test(text)) throw new UnreadableFile('it is empty');
  // eslint-disable-next-line no-control-regex
  if (/^\uFFFD|[\x00-\x08\x0e-\x1a]/.test(text.slice(0, 4096))) throw new UnreadableFile('it is binary, not JSON');
  return text;
}

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, N, I] = Array.from(
  '"\\,:[]{}NI',
  (character) => character.charCodeAt(0),
);

function endOfString(text: string, opening: number): number {
  for (let quote = text.indexOf('"', opening + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let slashes = 0;
    while (text.charCodeAt(quote - slashes - 1) === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return quote;
  }
  return text.length;
}

interface Shape {
  unclosed: boolean;
  /** Where a bare NaN or Infinity starts. */
  nonFinite: number[];
}

/** Checks the limits before the parser allocates anything. */
function scan(text: string): Shape {
  const nonFinite: number[] = [];
  let depth = 0;
  let values = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code <= 32) continue;
    if (code === QUOTE) index = endOfString(text, index);
    else if (code === COMMA || code === COLON) values++;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      values += 3;
      if (++depth > LIMITS.nesting) throw new UnreadableFile(`it nests deeper than the limit of ${LIMITS.nesting}`);
    } else if ((code === N && text.startsWith('NaN', index)) || (code === I && text.startsWith('Infinity', index))) {
      // Quoting one takes as much memory as parsing dozens of other values.
      values += 50;
      nonFinite.push(text[index - 1] === '-' ? index - 1 : index);
    }
    if (values > LIMITS.valuesInFile) {
      throw new UnreadableFile(`it holds more than the limit of ${formatNumber(LIMITS.valuesInFile)} values`);
    }
  }
  return { unclosed: depth > 0, nonFinite };
}

/** Python writes these bare, which is not JSON. As strings they cost only their own record. */
function quoteNonFinite(text: string, starts: readonly number[]): string {
  const pieces = starts.map((start, index) =>
    text.slice(start, starts[index + 1]).replace(/^-?(?:NaN|Infinity)/, '"$&"'),
  );
  return text.slice(0, starts[0]) + pieces.join('');
}

function lineAt(text: string, position: number): number {
  let line = 1;
  for (let index = 0; index < position; index++) if (text[index] === '\n') line++;
  return line;
}

export function parseJson(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) throw new UnreadableFile('it is not JSON');
  const { unclosed, nonFinite } = scan(text);
  try {
    return JSON.parse(quoteNonFinite(text, nonFinite));
  } catch (error) {
    if (unclosed) throw new UnreadableFile('it is cut off: the JSON ends early');
    // The parser's message quotes the file, which may hold a secret. Only the position is safe.
    const position = /JSON at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(String(error))?.[1];
    const place = position ? ` (line ${lineAt(text, Number(position))})` : '';
    throw new UnreadableFile(`it is not valid JSON${place}`);
  }
}
