// Reads a profile: ours, or either shape of the pytest plugin's. A bad record costs only itself.
import * as v from 'valibot';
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
import { pluralize, quote } from '../model/text.js';
import { learnSecrets, redactProfile } from '../redact/profile.js';
import type { Redactor } from '../redact/redactor.js';
import { maskUnnamedSecrets } from '../redact/unnamed-secrets.js';
import { UnreadableFile } from './decode.js';
import { isSeconds, operationIn, plainCall, plainSleep } from './legacy-records.js';

const MISTAKES_NAMED = 3;

const importedCallSchema = v.object({
  ...callSchema.entries,
  // With defaults, every call has the same keys in the same order, whichever file it came from.
  type: v.fallback(callSchema.entries.type, 'docker'),
  operation: v.optional(v.string(), ''),
  returncode: v.optional(callSchema.entries.returncode, null),
});
// The list that a record is in says what it is, whatever its `type`.
const importedSleepSchema = v.object({
  ...sleepSchema.entries,
  type: v.fallback(sleepSchema.entries.type, 'sleep'),
});
// Only its arch is needed of a run that another tool describes.
const importedRunSchema = v.object({
  ...runSchema.entries,
  id: v.optional(runSchema.entries.id, ''),
  command: v.optional(runSchema.entries.command, null),
  exit_code: v.optional(runSchema.entries.exit_code, null),
  signal: v.optional(runSchema.entries.signal, null),
  elapsed_s: v.optional(runSchema.entries.elapsed_s, null),
  recorders: v.optional(runSchema.entries.recorders, []),
});
const list = v.optional(v.array(v.unknown()), []);
const importedEntrySchema = v.object({
  ...entryHeadSchema.entries,
  elapsed_s: v.optional(v.unknown()),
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

const FIRST_ISSUE = { abortEarly: true };

/** Python writes `null` for what it does not know, which for an optional key is the same as leaving it out. */
function parseRecord<S extends v.GenericSchema>(schema: S, item: unknown): v.SafeParseResult<S> {
  const result = v.safeParse(schema, item, FIRST_ISSUE);
  if (result.success || typeof item !== 'object' || item === null) return result;
  const key = v.getDotPath(result.issues[0]);
  if (result.issues[0].input !== null || key === null || !(key in item)) return result;
  const retried = parseRecord(schema, Object.fromEntries(Object.entries(item).filter(([name]) => name !== key)));
  return retried.success || v.getDotPath(retried.issues[0]) !== key ? retried : result;
}

/** Validates records one by one and remembers those that it had to leave out. */
class Validator {
  private rejected = 0;
  private readonly mistakes: { place: string; mistake: string }[] = [];

  each<S extends v.GenericSchema>(
    schema: S,
    items: readonly unknown[],
    place: string,
    shortcut?: (item: unknown) => v.InferOutput<S> | undefined,
  ): v.InferOutput<S>[] {
    const valid: v.InferOutput<S>[] = [];
    for (const [index, item] of items.entries()) {
      const plain = shortcut?.(item);
      const result = plain ? { success: true as const, output: plain } : parseRecord(schema, item);
      if (result.success) valid.push(result.output);
      else if (++this.rejected <= MISTAKES_NAMED) {
        this.mistakes.push({ place: `${place}[${index}]`, mistake: describeMistake(result.issues[0]) });
      }
    }
    return valid;
  }

  problems(path: string, redactor: Redactor): Problem[] {
    if (this.rejected === 0) return [];
    const named = this.mistakes.map(({ place, mistake }) => `${quote(redactor.name(place))} ${mistake}`);
    const more = this.rejected > MISTAKES_NAMED ? `; and ${this.rejected - MISTAKES_NAMED} more` : '';
    const what = `${pluralize(this.rejected, 'record')} of ${quote(path)}`;
    return [warning('bad-record', `Left out ${what}: ${named.join('; ')}${more}.`)];
  }
}

/** Names a wrong number, but never quotes text: it could be a secret. */
function describeMistake(issue: v.BaseIssue<unknown>): string {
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

/** In place: V8 gives each object that is made by a spread a slow shape of its own. */
function readEntries(items: readonly unknown[], place: string, validator: Validator): Entry[] {
  return validator.each(importedEntrySchema, items, place).map((head) => {
    const calls: Call[] = validator.each(importedCallSchema, head.calls, `${head.name} calls`, plainCall);
    for (const call of calls) call.operation ||= operationIn(call.argv);
    return Object.assign(head, {
      calls,
      sleeps_measured: head.sleeps_measured && Array.isArray(head.sleeps),
      sleeps: validator.each(importedSleepSchema, head.sleeps ?? [], `${head.name} sleeps`, plainSleep),
      elapsed_s: !head.spans && isSeconds(head.elapsed_s) ? head.elapsed_s : undefined,
    });
  });
}

export function readProfile(json: unknown, path: string, known: Redactor): Profile {
  checkVersion(json);
  const parsed = v.safeParse(fileSchema, json, { abortEarly: true });
  if (!parsed.success) {
    const key = v.getDotPath(parsed.issues[0]) ?? 'tests';
    throw new UnreadableFile(`it is JSON, but not a profile: it has no \`${key}\` list`);
  }
  const file = parsed.output;
  const validator = new Validator();
  const tests = readEntries(file.tests, 'tests', validator);
  if (tests.length === 0 && file.tests.length > 0) {
    throw new UnreadableFile('it is JSON, but not a profile: none of its `tests` has a `name` and `calls`');
  }
  const runs = file.runs ?? (file.run === undefined || file.run === null ? [] : [file.run]);
  const profile: Profile = {
    runs: validator.each(importedRunSchema, runs, 'runs'),
    tests,
    shared: readEntries(file.shared, 'shared', validator),
    containers: validator.each(containerSchema, file.containers, 'containers'),
    problems: validator.each(problemSchema, file.problems, 'problems'),
  };
  const redactor = learnSecrets(profile, known.sparing(known.listPlainWords()));
  profile.problems.push(...validator.problems(path, redactor));
  return maskUnnamedSecrets(redactProfile(profile, redactor), known);
}
