// Masks secrets. Masking twice changes nothing, so a published profile can be read and written again.
import { LIMITS } from './limits.js';
import { truncate } from './text.js';

export const MASK = '***';
const SHORTEST_SECRET = 6;

const SECRET_NAME =
  /pass(?:word|wd|phrase)|secret|credential|(?:token|api_?key)s?(?:$|[^a-z])|(?:^|[^a-z])(?:pass|auth|pat)(?:$|[^a-z])|(?:require|store|key|db)pass$|[^a-z](?:pwd|pw|key)$|(?:access|private)[_-]?key|authorization/i;
/** These say where a secret is or how it is used, and are not one. */
const ABOUT_A_SECRET = /[_-](?:file|path|dir|sock|stdin|method|type|mode|enabled?)$|^-*no-/i;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name);
}

/** The values of secret-looking variables, and each line of those that have several. */
export function secretValues(env: Readonly<Record<string, string | undefined>>): string[] {
  return Object.entries(env)
    .filter(([name]) => isSecretName(name))
    .flatMap(([, value = '']) => [value, ...value.split('\n').map((line) => line.trim())]);
}

// One shell word. A quotation that is never closed was cut off, and runs to the end.
const VALUE = String.raw`(?:\\?"(?:\\[^"]|\\"(?=\S)|[^"\\])*(?:\\?"|\\?$)|'[^']*(?:'|$)|[^\s"'])(?:"[^"\s]*"|'[^'\s]*'|["'](?=\w)|\\\s|[^\s"'])*`;
const NAME = String.raw`[\w.-]{1,100}`;
const ENV_FLAG = '(?:-[dit]{0,3}e|--env|--build-arg)';

const ENV_OPTION = new RegExp(
  String.raw`((?:^|[\s"'])${ENV_FLAG}(?:=|\s{0,200})[^\s"'=-][^\s"'=]{0,200}=)${VALUE}`,
  'g',
);
const QUOTED_ASSIGNMENT = new RegExp(
  String.raw`(${ENV_FLAG}(?:=|\s{0,200}))?(["'])(${NAME})=(?!["'])(?:(?!\2)[^])+`,
  'g',
);
const ASSIGNED_NAME = new RegExp(String.raw`(?<![\w.-])(${NAME})(?:=|\\?["']\s{0,9}:\s{0,9}(?=\\?["']))`, 'g');
const FLAG_NAME = /(?<![\w-])(--?[a-z][\w-]{2,60})[ \t]+(?!-)/gi;
const VALUE_HERE = new RegExp(VALUE, 'y');

/** Short flags that carry a password for one program only. */
const PASSWORD_FLAGS = [
  ['login|sshpass|mongo(?:sh|dump|restore|import)?|cqlsh|cypher-shell', String.raw`-p[ =]?`],
  [String.raw`(?:mysql|mariadb)[\w-]{0,12}`, '-p'],
  ['(?:redis|valkey)-cli', '-a '],
  ['sqlcmd|mosquitto_[ps]ub', '-P ?'],
  ['ldap(?:search|add|modify|whoami)', '-w ?'],
  ['curl', String.raw`(?:-u|--user)[ =]?["']?[^\s:]{0,100}:`],
].map(
  ([program = '', flag = '']) =>
    // A program is not an option's value: in `--name mysql -p80:80` the flag is docker's.
    new RegExp(String.raw`((?<!--name[ =])(?<![\w-])(?:${program})(?: [^\s;|&]{1,200}){0,16}? ${flag})${VALUE}`, 'g'),
);
const NAMES_A_PROGRAM = /login|sshpass|mongo|cqlsh|cypher|mysql|mariadb|-cli|sqlcmd|mosquitto|ldap|curl/;

const URL_PASSWORD = /(:\/\/[^\s:/@]{0,200}:)(?!\d+\/)[^\s"']{1,500}(?=@)/g;
const URL_TOKEN = /(:\/\/)[\w-]{20,500}(?=@)/g;
const HEADER_CREDENTIAL =
  /(\bbearer\s+|\bauthorization["']?:\s*["']?(?:(?:bearer|basic|token|digest)\s+)?|\b(?:api-?key|[a-z]{1,20}-token|password):[ \t]+)[^\s"']+/gi;
const SQL_PASSWORD = /(\b(?:password|identified by)\s+')[^']+/gi;
const KNOWN_TOKEN =
  /\b(?:gh[pousr]_\w{20,}|github_pat_\w{20,}|dckr_pat_[\w-]{20,}|AKIA[0-9A-Z]{16}|xox[abp]-[\w-]{10,})/g;
/** Most commands hold nothing that any rule could match. */
const WORTH_A_LOOK = /[=@]|pass|secret|token|key|auth|cred|bearer|identified|p(?:at|w)\b|pwd|gh._|_pat_|akia|xox/i;

const WHOLE_ENV_FLAG = new RegExp(`^${ENV_FLAG}$`);
const WORD_ASSIGNMENT = new RegExp(`^(${ENV_FLAG}=?)?([^\\s=]+)=([^]*)$`);

/** Masks the value after each match whose name looks secret. Other values are still searched: they may be scripts. */
function maskNamedValues(text: string, names: RegExp, onSecret?: (value: string) => void): string {
  let masked = '';
  let done = 0;
  for (const match of text.matchAll(names)) {
    if (match.index < done || !isSecretName(match[1] ?? '')) continue;
    VALUE_HERE.lastIndex = match.index + match[0].length;
    const value = VALUE_HERE.exec(text);
    if (!value) continue;
    onSecret?.(value[0].replace(/^["']|["';]+$/g, ''));
    masked += text.slice(done, value.index) + MASK;
    done = value.index + value[0].length;
  }
  return masked + text.slice(done);
}

function maskPatterns(text: string): string {
  const flagged = NAMES_A_PROGRAM.test(text)
    ? PASSWORD_FLAGS.reduce((result, pattern) => result.replace(pattern, `$1${MASK}`), text)
    : text;
  if (!WORTH_A_LOOK.test(flagged)) return flagged;
  const masked = flagged
    .replace(QUOTED_ASSIGNMENT, (whole, flag: string | undefined, quote: string, name: string) =>
      flag !== undefined || isSecretName(name) ? `${flag ?? ''}${quote}${name}=${MASK}` : whole,
    )
    .replace(ENV_OPTION, `$1${MASK}`)
    .replace(URL_PASSWORD, `$1${MASK}`)
    .replace(URL_TOKEN, `$1${MASK}`)
    .replace(HEADER_CREDENTIAL, `$1${MASK}`)
    .replace(SQL_PASSWORD, `$1${MASK}`)
    .replace(KNOWN_TOKEN, MASK);
  return maskNamedValues(maskNamedValues(masked, ASSIGNED_NAME), FLAG_NAME);
}

/** Only the words themselves show where a value with spaces ends. */
function maskWords(words: readonly string[]): string[] {
  return words.map((word, index) => {
    const before = words[index - 1] ?? '';
    if (/^--?[a-z][\w-]+$/i.test(before) && isSecretName(before) && !word.startsWith('-')) return MASK;
    if (/^-[pPaw]$/.test(before) && /\s/.test(word) && words.some((other) => NAMES_A_PROGRAM.test(other))) return MASK;
    const [, flag = '', name] = WORD_ASSIGNMENT.exec(word) ?? [];
    if (name === undefined) return word;
    const isScript = /^-\w*c$/.test(before);
    const hidden = flag !== '' || WHOLE_ENV_FLAG.test(before) || (isSecretName(name) && !isScript);
    return hidden ? `${flag}${name}=${MASK}` : word;
  });
}

/** The values given to secret-looking names and flags in a command. */
export function secretsNamedIn(command: string): string[] {
  const values: string[] = [];
  if (!WORTH_A_LOOK.test(command)) return values;
  for (const names of [ASSIGNED_NAME, FLAG_NAME]) maskNamedValues(command, names, (value) => values.push(value));
  return values;
}

export class Redactor {
  private readonly secrets: string[];

  constructor(secrets: readonly string[] = []) {
    this.secrets = [...new Set(secrets)]
      .filter((secret) => secret.length >= SHORTEST_SECRET && !secret.includes(MASK))
      .sort((a, b) => b.length - a.length);
  }

  /**
   * Also masks a password where it turns up again with no name beside it. Plain lower-case words are spared:
   * `POSTGRES_PASSWORD=postgres` must not hide the image.
   */
  knowing(values: readonly string[]): Redactor {
    const distinctive = values.filter((value) => !/^[a-z_-]*$|^\$/.test(value));
    return distinctive.length > 0 ? new Redactor([...this.secrets, ...distinctive]) : this;
  }

  text(text: string): string {
    return maskPatterns(this.values(text));
  }

  /** The name of a test, file, image or container. */
  name(name: string): string {
    return this.bounded(name, LIMITS.nameLength);
  }

  command(command: string | readonly string[]): string {
    return this.bounded(typeof command === 'string' ? command : maskWords(command).join(' '), LIMITS.commandLength);
  }

  private values(text: string): string {
    return this.secrets.reduce((result, secret) => result.replaceAll(secret, MASK), text);
  }

  /** Masks before it cuts, with room to spare, because half a secret is not recognised. */
  private bounded(text: string, length: number): string {
    return truncate(maskPatterns(truncate(this.values(text), 2 * length)), length);
  }
}
