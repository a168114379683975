// Masks secrets. Masking twice changes nothing, so a published profile can be read and written again.
import { union } from './intervals.js';
import { LIMITS } from './limits.js';
import { KnownSecrets } from './secrets/known.js';
import { findInText, findInWords, type Found } from './secrets/search.js';
import type { Range } from './secrets/values.js';
import { truncate } from './text.js';

export { isSecretName, secretValues } from './secrets/names.js';

export const MASK = '***';

type Command = string | readonly string[];

/** Text is masked before it is cut, with room to spare, because half a secret is not recognised. */
const SEARCHED_LENGTH = 2 * Math.max(LIMITS.commandLength, LIMITS.nameLength);
/** A mask can change how the quotes around it pair up, so masked text is searched again. Two passes are usual. */
const MOST_PASSES = 8;
/** A plain word (`POSTGRES_PASSWORD=postgres` must not hide the image), a variable, or a path. */
const NOT_DISTINCTIVE = /^[a-z_-]*$|^\$|^\.{0,2}\/[a-z]/;

function joined(command: Command): string {
  return typeof command === 'string' ? command : command.join(' ');
}

function search(command: Command, text: string): Found[] {
  return typeof command === 'string' ? findInText(text) : findInWords(command, text);
}

function masked(text: string, secrets: readonly Range[]): string {
  let result = '';
  let done = 0;
  for (const { start, end } of union(secrets)) {
    result += text.slice(done, start) + MASK;
    done = end;
  }
  return result + text.slice(done);
}

/** The values in a command that are certainly secrets, for `Redactor.knowing`. */
export function secretsNamedIn(command: Command): string[] {
  const text = truncate(joined(command), SEARCHED_LENGTH);
  return search(command, text)
    .filter(({ certain }) => certain)
    .map(({ start, end }) => text.slice(start, end).replace(/^(\\?"|')([^]*)\1$/, '$2'));
}

export class Redactor {
  private readonly known: KnownSecrets;

  constructor(secrets: readonly string[] = []) {
    this.known = new KnownSecrets(secrets);
  }

  /** Also masks these where they turn up again with no name beside them. */
  knowing(values: readonly string[]): Redactor {
    const distinctive = values.filter((value) => !NOT_DISTINCTIVE.test(value) && !value.includes(MASK));
    return distinctive.length > 0 ? new Redactor([...this.known.values, ...distinctive]) : this;
  }

  /** Part of a message. */
  text(text: string): string {
    return this.settled(text, LIMITS.commandLength);
  }

  /** The name of a test, file, image or container. */
  name(name: string): string {
    return this.settled(name, LIMITS.nameLength);
  }

  command(command: Command): string {
    return this.settled(command, LIMITS.commandLength);
  }

  /** Piece by piece, so that a mask cannot swallow the backtick that ends a quotation. */
  message(message: string): string {
    const whole = masked(truncate(message, SEARCHED_LENGTH), this.known.findIn(message, SEARCHED_LENGTH));
    const pieces = whole.split('`').map((piece) => this.text(piece));
    return truncate(pieces.join('`'), LIMITS.commandLength);
  }

  private settled(command: Command, length: number): string {
    let before = command;
    let after = this.pass(command, length);
    for (let passes = 1; after !== before && passes < MOST_PASSES; passes++) {
      before = after;
      after = this.pass(after, length);
    }
    return after;
  }

  /** Both searches read the same text: where the known secret is `password`, `--password x` must still be seen. */
  private pass(command: Command, length: number): string {
    const whole = joined(command);
    const text = truncate(whole, SEARCHED_LENGTH);
    const secrets = this.known.findIn(whole, text.length).concat(search(command, text));
    return truncate(secrets.length > 0 ? masked(text, secrets) : text, length);
  }
}
