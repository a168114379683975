// Reads a profile: ours, or either shape of the pytest plugin's. A bad record costs only itself.
import * as v from 'valibot';
import { operationOf } from '../model/docker-command.js';
import { warning } from '../model/problems.js';
import {
  type Call,
  callSchema,
  containerSchema,
  type Entry,
  entryHeadSchema,
  FORMAT_VERSION,
  type Problem,
  problemSchema,
  type Profile,
  runSchema,
  sleepSchema,
} from '../model/profile.js';
import { type Redactor, secretsNamedIn } from '../model/redaction.js';
import { counted, quoted } from '../model/text.js';
import { UnreadableFile } from './decode.js';
import { redactContainer, redactEntry, redactRun } from './redact.js';

const MISTAKES_NAMED = 3;

const importedCallSchema = v.object({
  ...callSchema.entries,
  type: v.optional(v.unknown()),
  operation: v.optional(v.string()),
  returncode: v.optional(callSchema.entries.returncode, null),
});
const list = v.optional(v.array(v.unknown()), []);
const importedEntrySchema = v.object({
  ...entryHeadSchema.entries,
  calls: v.array(v.unknown()),
  sleeps: v.nullish(v.array(v.unknown())),
});
const fileSchema = v.object({
  tests: v.array(v.unknown()),
  shared: list,
  containers: list,
  problems: list,
  run: v.optional(v.unknown()),
  runs: v.optional(v.array(v.unknown())),
});

/** Validates records one by one and remembers those that it had to leave out. */
class Validator {
  private rejected = 0;
  private readonly mistakes: string[] = [];

  constructor(private readonly redactor: Redactor) {}

  each<S extends v.GenericSchema>(schema: S, items: readonly unknown[], place: string): v.InferOutput<S>[] {
    const valid: v.InferOutput<S>[] = [];
    for (const [index, item] of items.entries()) {
      const result = v.safeParse(schema, item, { abortEarly: true });
      if (result.success) valid.push(result.output);
      else if (++this.rejected <= MISTAKES_NAMED) {
        this.mistakes.push(`${quoted(this.redactor.name(`${place}[${index}]`))} ${mistakeOf(result.issues[0])}`);
      }
    }
    return valid;
  }

  problems(path: string): Problem[] {
    if (this.rejected === 0) return [];
    const more = this.rejected > MISTAKES_NAMED ? `; and ${this.rejected - MISTAKES_NAMED} more` : '';
    const what = `${counted(this.rejected, 'record')} of ${quoted(path)}`;
    return [warning('bad-record', `Left out ${what}: ${this.mistakes.join('; ')}${more}.`)];
  }
}

/** Names a wrong number, but never quotes text: it could be a secret. */
function mistakeOf(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue);
  const { input } = issue;
  if (key === null) return 'is not an object';
  if (input === undefined) return `has no \`${key}\``;
  if (issue.type === 'min_value') return `has a negative \`${key}\` (${issue.received})`;
  if (typeof input === 'number' || (typeof input === 'string' && /^-?(NaN|Infinity)$/.test(input))) {
    return `has an impossible \`${key}\` (${String(input)})`;
  }
  return `has a \`${key}\` that is not ${issue.expected === 'number' ? 'a number' : 'of the right kind'}`;
}

function checkVersion(json: unknown): void {
  if (!v.is(v.object({ format_version: v.nonNullish(v.unknown()) }), json)) return;
  const version = json.format_version;
  if (typeof version !== 'number') throw new UnreadableFile('its `format_version` is not a number');
  if (version > FORMAT_VERSION) {
    throw new UnreadableFile(
      `its format version ${version} is newer than this release reads (${FORMAT_VERSION}); update docker-test-profile`,
    );
  }
}

function readEntries(items: readonly unknown[], place: string, validator: Validator, redactor: Redactor): Entry[] {
  return validator.each(importedEntrySchema, items, place).map(({ calls: rawCalls, sleeps, ...head }) => {
    const calls = validator
      .each(importedCallSchema, rawCalls, `${head.name} calls`)
      .map((call): Call => ({
        ...call,
        type: 'docker',
        operation: call.operation ?? operationOf(call.argv.split(' ')),
      }));
    const entry: Entry = {
      ...head,
      sleeps_measured: head.sleeps_measured && Array.isArray(sleeps),
      calls,
      sleeps: validator.each(sleepSchema, sleeps ?? [], `${head.name} sleeps`),
    };
    return redactEntry(entry, redactor.knowing(calls.flatMap((call) => secretsNamedIn(call.argv))));
  });
}

export function readProfile(json: unknown, path: string, redactor: Redactor): Profile {
  checkVersion(json);
  const parsed = v.safeParse(fileSchema, json, { abortEarly: true });
  if (!parsed.success) {
    const key = v.getDotPath(parsed.issues[0]) ?? 'tests';
    throw new UnreadableFile(`it is JSON, but not a profile: it has no \`${key}\` list`);
  }
  const file = parsed.output;
  const validator = new Validator(redactor);
  const tests = readEntries(file.tests, 'tests', validator, redactor);
  if (tests.length === 0 && file.tests.length > 0) {
    throw new UnreadableFile('it is JSON, but not a profile: none of its `tests` has a `name` and `calls`');
  }
  const runs = file.runs ?? (file.run === undefined || file.run === null ? [] : [file.run]);
  return {
    runs: validator.each(runSchema, runs, 'runs').map((run) => redactRun(run, redactor)),
    tests,
    shared: readEntries(file.shared, 'shared', validator, redactor),
    containers: validator.each(containerSchema, file.containers, 'containers').map((c) => redactContainer(c, redactor)),
    problems: validator.each(problemSchema, file.problems, 'problems').concat(validator.problems(path)),
  };
}
