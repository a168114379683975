// Tells the recording process of this process's variables, and keeps their secrets out of the journal.
// `secrets.py` does the same for Python.
import type { JournalLine } from '../../journal/schema.js';
import { ignoreErrors } from '../../model/errors.js';
import { now } from '../shared/clock.js';
import { closeSync, constants, openSync, statSync, writeSync } from '../shared/originals.js';
import {
  FOLDER_NAME,
  formatMessage,
  formatReference,
  type HookSecrets,
  PATH_FIELDS,
  type PrivateMessage,
} from '../shared/secrets.js';
import type { Environment } from '../shared/variables.js';

/** Reading the environment takes longer than an empty test does. So after this many looks, there is a pause between two. */
const FREE_LOOKS = 40;
const PAUSE_S = 0.02;
const MOST_UNSENT_PIECES = 10_000;

export class Secrets {
  /** jest gives each test file a copy of the environment, which is the one that the file changes. */
  sandbox: { env: Environment } | undefined;
  private readonly hint: RegExp;
  private readonly plainWord: RegExp;
  private readonly patterns: RegExp[];
  private readonly seen = new Map<string, string>();
  /** By a variable's name, what could be secret in its latest value. Then all of those in one list. */
  private readonly suspectsOf = new Map<string, string[]>();
  private suspects: string[] = [];
  private readonly references = new Map<string, string>();
  private readonly unsent: string[] = [];
  private looks = 0;
  private lookedAt = 0;

  constructor(
    private readonly settings: HookSecrets,
    private readonly newId: () => string,
  ) {
    this.hint = new RegExp(settings.hint, 'i');
    this.plainWord = new RegExp(settings.plain_word, 'i');
    this.patterns = settings.patterns.map((pattern) => new RegExp(pattern, 'gi'));
  }

  /** Notes the variables that are new or have changed: those that a child is given, or else this process's own. */
  look(ofChild?: Environment): void {
    ignoreErrors(() => this.noteChanges(ofChild ?? this.sandbox?.env ?? process.env));
  }

  private noteChanges(env: Environment): void {
    const variables: string[] = [];
    for (const [name, value = ''] of Object.entries(env)) {
      if (this.seen.get(name) === value) continue;
      this.seen.set(name, value);
      const variable = `${name}=${value}`;
      if (!this.hint.test(variable)) continue;
      variables.push(variable);
      this.suspectsOf.set(name, this.findSuspects(variable));
    }
    this.looks++;
    this.lookedAt = now();
    if (variables.length > 0) {
      this.suspects = [...this.suspectsOf.values()].flat();
      this.send({ variables });
    } else this.flush();
  }

  /** For what happens many times a second. */
  glance(): void {
    if (this.looks < FREE_LOOKS || now() - this.lookedAt >= PAUSE_S) this.look();
  }

  /** A copy of the line with references in the place of what could be secret. */
  seal(line: JournalLine): JournalLine {
    if (line.k !== 'open' && line.k !== 'spawn' && line.k !== 'sleep' && line.k !== 'requests') return line;
    if (line.k === 'open') this.glance();
    if (line.k !== 'spawn' && this.suspects.length === 0) return line;
    const sealed: JournalLine & Record<string, unknown> = { ...line };
    if (line.k === 'spawn' && line.argv) {
      this.look();
      const isPlain = (word: string): boolean => this.plainWord.test(word) && this.findIn(word).length === 0;
      sealed.argv = line.argv.map((word) => (isPlain(word) ? word : this.refer(word)));
    }
    if (line.k === 'open') sealed.name = this.replace(line.name, this.findIn(line.name));
    for (const field of PATH_FIELDS) {
      const path = sealed[field];
      if (typeof path !== 'string') continue;
      const found = this.findIn(path).filter((suspect) => !FOLDER_NAME.test(suspect));
      sealed[field] = this.replace(path, found);
    }
    return sealed;
  }

  private replace(text: string, found: string[]): string {
    if (found.length === 0) return text;
    const longestFirst = found.sort((a, b) => b.length - a.length);
    const pattern = longestFirst.map((suspect) => suspect.replace(/[^\w\s]/g, '\\$&')).join('|');
    return text.replace(new RegExp(pattern, 'g'), (suspect) => this.refer(suspect));
  }

  private findSuspects(text: string): string[] {
    const found = this.patterns.flatMap((pattern) => [...text.matchAll(pattern)].map(([, value = '']) => value));
    return found
      .flatMap((value) => [value, ...value.split(/[\n,]/)])
      .filter(({ length }) => length >= this.settings.shortest);
  }

  private findIn(text: string): string[] {
    return this.suspects.filter((suspect) => text.includes(suspect));
  }

  private refer(value: string): string {
    let id = this.references.get(value);
    if (id === undefined) {
      id = this.newId();
      this.references.set(value, id);
      this.send({ references: { [id]: value } });
    }
    return formatReference(id);
  }

  private send(message: PrivateMessage): void {
    if (this.unsent.length > MOST_UNSENT_PIECES) return;
    const text = formatMessage(message);
    const size = this.settings.piece_bytes;
    const count = Math.ceil(text.length / size);
    const id = this.newId();
    for (let index = 0; index < count; index++) {
      this.unsent.push(`${id} ${index} ${count} ${text.slice(index * size, (index + 1) * size)}\n`);
    }
    this.flush();
  }

  /** What does not fit into the pipe waits for the next time. The order is kept, so no reference overtakes its variable. */
  private flush(): void {
    if (this.unsent.length === 0) return;
    ignoreErrors(() => {
      const { inbox, inode } = this.settings;
      const stat = statSync(inbox);
      if (!stat.isFIFO() || stat.ino !== inode) return;
      // A pipe that is open for reading too cannot raise SIGPIPE.
      const descriptor = openSync(inbox, constants.O_RDWR | constants.O_NONBLOCK);
      try {
        for (; this.unsent[0] !== undefined; this.unsent.shift()) writeSync(descriptor, this.unsent[0]);
      } finally {
        closeSync(descriptor);
      }
    });
  }
}
