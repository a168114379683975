// Which names of variables, flags, headers and keys look as if they hold a secret.

const SECRET_NAMES = [
  /pass(?:word|wd|phrase)|secret|credential|authorization|cookie|buildargs/,
  /(?:access|private|account|shared|master|encryption|signing|license)[_-]?key/,
  // Not the start of a longer word, as in TOKENIZERS.
  /(?:token|api[_-]?key)s?(?![a-z])/,
  // Only as a word of its own: not PATH, AUTHOR or PASSED.
  /(?<![a-z])(?:pass|auth|pat|creds)(?![a-z])/,
  /(?<!by|com|ask)pass$|masterauth$/,
  // Only as the last of several words: not PWD or a plain `key`.
  /[^a-z](?:pwd|pw|key)$/,
];

const SECRET_NAME = new RegExp(SECRET_NAMES.map(({ source }) => source).join('|'), 'i');

/** These say where a secret is or how it is used, and are not one. */
const ABOUT_A_SECRET =
  /[_-](?:file|path|dir|sock|stdin|method|type|mode|enabled?|host|ttl|length|limit|count|timeout)$|^-*(?:no|max|min|num)[_-]/i;
/** In upper case this is the shell's working directory. */
const PWD = /^-*[Pp]wd$/;

export function isSecretName(name: string): boolean {
  return (SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name)) || PWD.test(name);
}

/**
 * The values of secret-looking variables, and each line of those that have several. A value that is part of its own
 * name, as in `KEYCLOAK_PASSWORD=keycloak`, is no secret.
 */
export function secretValues(env: Readonly<Record<string, string | undefined>>): string[] {
  return Object.entries(env)
    .filter(([name, value = '']) => isSecretName(name) && !name.toLowerCase().includes(value.toLowerCase()))
    .flatMap(([, value = '']) => [value, ...value.split('\n').map((line) => line.trim())]);
}
