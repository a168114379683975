// Stands between the recorders and the disk: it learns the run's secrets, and takes them out of the journal's lines.
import * as v from 'valibot';
import type { JournalLine } from '../../journal/schema.js';
import { memoize } from '../../model/collections.js';
import { ignoreErrors } from '../../model/errors.js';
import { appendLines } from '../../probes/shared/journal-writer.js';
import { PATH_FIELDS } from '../../probes/shared/secrets.js';
import type { Keeper } from '../../record/keeper.js';
import type { Workspace } from '../../record/workspace.js';
import { findNamedSecrets, findSecretsInVariables, secretValues } from '../../redact/redactor.js';
import { replaceStrings } from '../../redact/strings.js';
import type { Host } from '../host.js';
import { repositoryRoot } from '../files/repository.js';
import { Inbox } from './inbox.js';
import { type KeptSecrets, resolveReferences, SecretMemory } from './memory.js';
import { SecretSources } from './sources.js';

/** These hold ids and words of ours, without which a line cannot be read. */
const OWN_FIELDS = new Set('k id on call proc alias within mode recorders started_at reason level code'.split(' '));

/** These two are by far the most frequent, and hold only numbers and ids of ours. */
const hasText = ({ k }: JournalLine): boolean => k !== 'sample' && k !== 'end';

const messageSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    variables: v.optional(v.array(v.string()), []),
    references: v.optional(v.record(v.string(), v.string()), {}),
    // Whoever reads the journal checks the rest.
    line: v.optional(v.custom<JournalLine>((line) => v.is(v.object({ k: v.string() }), line))),
  }),
);

export class SecretKeeper implements Keeper {
  readonly memory = new SecretMemory();
  readonly inbox: Inbox | undefined;
  private readonly sources: SecretSources;
  /** Each process has nearly the same variables as the last. */
  private readonly findSecrets = memoize((variable: string) => findSecretsInVariables([variable]));

  /** From now on, what is written to the workspace goes through the keeper. */
  constructor(
    private readonly workspace: Workspace,
    host: Host,
  ) {
    const canHaveInbox = workspace.hasFolder && process.platform !== 'win32';
    if (canHaveInbox) this.inbox = ignoreErrors(() => new Inbox(workspace.path('inbox'), (text) => this.receive(text)));
    this.memory.addValues(host.redactor.values);
    const directory = host.options['working-directory'];
    this.sources = new SecretSources(directory, (values) => this.memory.addValues(values));
    this.sources.noteVariables(Object.entries(host.suiteEnv).map((pair) => pair.join('=')));
    this.sources.readRepository([directory], repositoryRoot(directory));
    workspace.keeper = this;
  }

  /** It never throws: this process has the suite's verdict. */
  receive(message: string): void {
    ignoreErrors(() => {
      const { variables, references, line } = v.parse(messageSchema, message);
      this.learn(variables);
      this.memory.addReferences(references);
      if (line) appendLines(this.workspace.journal, this.seal([line]));
    });
  }

  learn(variables: readonly string[]): void {
    this.memory.addValues(variables.flatMap((variable) => this.findSecrets(variable)));
    this.sources.noteVariables(variables);
  }

  seal(lines: readonly JournalLine[]): JournalLine[] {
    if (!lines.some(hasText)) return [...lines];
    // A hook tells of a variable before its process can use it in a call.
    this.inbox?.drain();
    return lines.map((line) => (hasText(line) ? this.sealLine(line) : line));
  }

  reveal(text: string): string {
    this.inbox?.drain();
    return resolveReferences(text, (id) => this.memory.all.references.get(id));
  }

  holdsSecret(text: string): boolean {
    return this.memory.holdsSecret(text);
  }

  /** Resolves once the memory has all that was sent or named so far. */
  async catchUp(): Promise<void> {
    this.inbox?.drain();
    await this.sources.finish();
  }

  /** `more` is from the job's recorder. */
  async handOver(more: KeptSecrets): Promise<KeptSecrets> {
    await this.catchUp();
    this.memory.addValues(more.values);
    this.memory.addReferences(more.references);
    return this.memory.all.toKept();
  }

  private sealLine(line: JournalLine): JournalLine {
    this.sources.readNamedBy(line);
    if (line.k === 'buildkit-build') this.memory.addValues(secretValues(line.build_args));
    if ('argv' in line) this.memory.addNamedInCommand(findNamedSecrets(line.argv ?? []));
    if ('command' in line) this.memory.addNamedInCommand(findNamedSecrets(line.command));
    const sealText = (text: string, field: string): string => this.memory.seal(text, PATH_FIELDS.includes(field));
    return replaceStrings(structuredClone(line), OWN_FIELDS, sealText);
  }
}
