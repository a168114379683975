// The names that a run knows. They are published as names anyway, so masking them in a command would hide nothing.
import { describeCommand } from '../../docker/command.js';
import { chooseGrammar, type Grammar, parseArguments } from '../../docker/flags.js';
import type { Call } from '../../model/kinds.js';
import { looksGenerated } from './generated.js';

/** Docker's own flags whose value is a name, a path or an image. */
const NAMING_FLAG =
  /^(?:--(?:name|net|network|network-alias|alias|hostname|link|volume|volumes-from|mount|project-name|tag|builder|cache-from)|-[hv])$/;
const NAMING_FILTER = /^(?:--filter=)?(?:id|name|ancestor|container|network|volume|reference)=/;
/** After their options and one operand, these take a command for the container. */
const RUNS_A_COMMAND = /^(?:run|create|exec|debug|compose (?:run|exec)|service create)$/;
/** Every operand of these is a name or an image. */
const TAKES_NAMES =
  /^(?:(?:network|volume|image|manifest) .*|tag|push|pull|rmi|images|save|history|commit|rename|cp|compose (?!run|exec).*)$/;
const VALUED_FLAG = /^--(?!force|internal|attachable|quiet|detach|wait|build$|no-)/;
const IMAGE = /^[a-z\d][a-z\d._/-]*(?::.+|@.+)?$/;
const COMPOSE_SWITCH =
  /^(?:-T|--no-TTY|--no-tty|--no-deps|--build|--service-ports|--use-aliases|--remove-orphans|--quiet-pull)$/;
const START_GRAMMAR: Grammar = {
  takesValue: (flag) => chooseGrammar('run').takesValue(flag) && !COMPOSE_SWITCH.test(flag),
  interspersed: false,
};
const API_REQUEST = /^[A-Z]+ \//;
const ID_LENGTH = 12;
const LONG_PART = /[A-Za-z\d]{8,}/g;

/** A container is named by its whole id and by the start of it. */
function shorten(part: string): string {
  return /^[\da-f]+$/.test(part) ? part.slice(0, ID_LENGTH) : part;
}

function splitIntoParts(text: string): string[] {
  return (text.match(/[A-Za-z\d]+/g) ?? []).map(shorten);
}

/** The words that docker itself reads, up to the image, container or service that the command is for. */
function dropContainerCommand(words: string[], operation: string, image: string | undefined): string[] {
  if (!RUNS_A_COMMAND.test(operation)) return words;
  // A value with spaces has lost its quotes, so the image is the surer sign.
  if (image !== undefined && words.includes(image)) return words.slice(0, words.indexOf(image) + 1);
  const afterVerb = words.slice(words.indexOf(operation.replace(/.* /, '')) + 1);
  const { operands } = parseArguments(afterVerb, operation === 'exec' ? chooseGrammar(operation) : START_GRAMMAR);
  return words.slice(0, words.length - operands.length + 1);
}

function isName(word: string, before: string, operation: string): boolean {
  if (NAMING_FLAG.test(before)) return !/password=/i.test(word);
  if (word.includes('=')) return NAMING_FLAG.test(word.slice(0, word.indexOf('='))) || NAMING_FILTER.test(word);
  if (before === '-t' && operation === 'build') return true;
  if (before === '-p' && operation.startsWith('compose')) return true;
  return TAKES_NAMES.test(operation) && !VALUED_FLAG.test(before);
}

/** The images, containers, volumes, networks, projects and services that the text of a command names. */
export function findNamesIn(call: Call): string[] {
  const all = call.argv.split(' ');
  if (API_REQUEST.test(call.argv)) return all.slice(1, 2);
  // The plugin's calls are only text, in which any word may be mistaken for the image.
  const { operation, image, targets = [] } = call.image === undefined && !call.targets ? describeCommand(all) : call;
  const images = image !== undefined && IMAGE.test(image) ? [image] : [];
  const words = dropContainerCommand(all, operation, images[0]);
  const names = words.filter((word, index) => isName(word, words[index - 1] ?? '', operation));
  const service = /^compose (?:run|exec)$/.test(operation) ? words.slice(-1) : [];
  return [...images, ...targets, ...names, ...service];
}

export class RunNames {
  private readonly names = new Set<string>();
  private readonly parts = new Set<string>();

  add(name: string | undefined): void {
    if (name === undefined || this.names.has(name)) return;
    this.names.add(name);
    for (const part of splitIntoParts(name)) this.parts.add(part);
  }

  /** Whether a word is a name or part of one, or looks generated only because it holds one, as `db-x7Kq2mZp:5432` does. */
  has(word: string): boolean {
    const parts = splitIntoParts(word);
    if (/^[\w.:/=,[\]-]+$/.test(word) && parts.every((part) => this.parts.has(part))) return true;
    // Short parts and plain words are known by chance, so only the others are taken out.
    const unknown = word.replace(LONG_PART, (part) =>
      this.parts.has(shorten(part)) && /\d|.[A-Z]/.test(part) ? '' : part,
    );
    return unknown.length < word.length && !looksGenerated(unknown);
  }
}
