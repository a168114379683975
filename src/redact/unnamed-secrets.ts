// Masks what may be either a secret or a name: words that look generated, and known values that are plain words.
// It comes last and reads only what will be published, so a profile that is read again knows the same names.
import type { Call } from '../model/kinds.js';
import { listActivities, listEntries, type Profile } from '../model/profile.js';
import { maskRanges, type Redactor } from './redactor.js';
import { findPaths, GeneratedSearch } from './secrets/generated-search.js';
import { KnownSecrets } from './secrets/known.js';
import { findNamesIn, RunNames } from './secrets/run-names.js';
import type { Range } from './secrets/values.js';
import { maskStrings } from './strings.js';

/** A mask can change how a command reads, and which of its words are names, so it is searched again. Two passes are usual. */
const MOST_PASSES = 8;
/** A value gets into a test's name as a parameter or as a word of a sentence. The rest was written in the source. */
const PARAMETERS = /\[.*/s;
const IDENTIFIER = /_|::|[a-z][A-Z]|^Test/;

/** The images, containers and places in the source that a profile has as facts. */
function* listNames(profile: Profile): Generator<string | undefined> {
  for (const { commit } of profile.runs) yield commit;
  for (const { id, name, image } of profile.containers) yield* [id, name, image];
  for (const entry of listEntries(profile)) {
    yield* [entry.file, entry.location?.path];
    for (const { image, targets = [] } of listActivities(entry, 'call')) yield* [image, ...targets];
    for (const { caller, origin, fixture } of entry.activities) yield* [caller?.path, origin?.path, fixture];
  }
}

/** Those of `words` that the run uses in a name or a path, where a mask would only give them away. */
function findPublicWords(profile: Profile, words: readonly string[]): string[] {
  const search = new KnownSecrets(words);
  const found = new Set<string>();
  const note = (name = ''): void => {
    for (const { start, end } of search.findIn(name)) found.add(name.slice(start, end));
  };
  for (const name of listNames(profile)) note(name);
  for (const { command } of profile.runs) for (const path of findPaths(command ?? '')) note(path);
  for (const entry of listEntries(profile)) {
    const { name, role } = entry;
    const written = name.replace(PARAMETERS, '').split(name.includes('::') ? /\s/ : /[\s/]/);
    for (const word of written)
      if (role !== 'test' || IDENTIFIER.test(maskRanges(word, search.findIn(word)))) note(word);
    for (const call of listActivities(entry, 'call').filter(({ argv }) => search.findIn(argv).length > 0)) {
      for (const named of [call.operation, ...findNamesIn(call), ...findPaths(call.argv)]) note(named);
    }
  }
  return [...found];
}

function collectNames(profile: Profile): RunNames {
  const names = new RunNames();
  for (const name of listNames(profile)) names.add(name);
  for (const { name } of listEntries(profile)) names.add(name);
  return names;
}

/** Masks in place, and returns whether there was anything to mask. */
function maskGeneratedWords(profile: Profile, redactor: Redactor): boolean {
  const search = new GeneratedSearch();
  let names: RunNames | undefined;
  const knownNames = (): RunNames => (names ??= collectNames(profile));
  const findSecrets = (text: string): Range[] =>
    search.findIn(text).filter(({ start, end }) => !knownNames().has(text.slice(start, end)));
  const hasSecret = (command: string | null): boolean => findSecrets(command ?? '').length > 0;
  const learnNames = (call: Call): void => {
    for (const name of findNamesIn(call)) knownNames().add(name);
  };

  // Parsing a command for its names is costly, so all are parsed only if a word's own command does not explain it.
  const calls = listEntries(profile).flatMap((entry) => listActivities(entry, 'call'));
  const suspects = calls.filter((call) => {
    if (!hasSecret(call.argv)) return false;
    learnNames(call);
    return hasSecret(call.argv);
  });
  if (suspects.length === 0 && !profile.runs.some(({ command }) => hasSecret(command))) return false;
  for (const call of calls) learnNames(call);

  let hasMasked = false;
  const mask = (command: string): string => {
    const secrets = findSecrets(command);
    hasMasked ||= secrets.length > 0;
    return secrets.length > 0 ? redactor.command(maskRanges(command, secrets)) : command;
  };
  for (const call of suspects) call.argv = mask(call.argv);
  for (const run of profile.runs) run.command &&= mask(run.command);
  return hasMasked;
}

/** The profile must already have been masked with all that `known` knows, but for its plain words. */
export function maskUnnamedSecrets(profile: Profile, known: Redactor): Profile {
  const plainWords = known.listPlainWords();
  for (let passes = 0; passes < MOST_PASSES; passes++) {
    const redactor = known.sparing(plainWords.length > 0 ? findPublicWords(profile, plainWords) : []);
    if (redactor.listPlainWords().length > 0) maskStrings(profile, redactor);
    if (!maskGeneratedWords(profile, redactor)) break;
  }
  return profile;
}
