// Every importer passes its facts through here, so that nothing after it sees a secret.
import { unique } from '../model/collections.js';
import { listActivities, listEntries, type Profile } from '../model/profile.js';
import { findNamedSecrets, type Redactor } from './redactor.js';
import { isDistinctive, isPlainWord } from './secrets/plain-words.js';
import { maskStrings } from './strings.js';
import { maskUnnamedSecrets } from './unnamed-secrets.js';

/** What the commands of a profile have taught. */
export interface Learned {
  /** Masks all that is certainly secret, and no plain word. */
  redactor: Redactor;
  /** Also has the plain words, which are masked once it is known which of them are names. */
  known: Redactor;
}

/** A password that one command names is also masked wherever else in the profile it stands. */
export function learnNamedSecrets(named: readonly string[], known: Redactor): Learned {
  return {
    redactor: known.sparing(known.listPlainWords()).knowing(named),
    known: known.including(named.filter((value) => isPlainWord(value) && !isDistinctive(value))),
  };
}

export function learnSecrets(profile: Profile, known: Redactor): Learned {
  const calls = listEntries(profile).flatMap((entry) => listActivities(entry, 'call'));
  const commands = [...profile.runs.map(({ command }) => command ?? ''), ...calls.map(({ argv }) => argv)];
  return learnNamedSecrets(unique(unique(commands).flatMap(findNamedSecrets)), known);
}

/** Masks in place. `known` has the job's own secrets, and `learned` also those that the profile's commands name. */
export function maskProfile(profile: Profile, known: Redactor, learned = learnSecrets(profile, known)): Profile {
  return maskUnnamedSecrets(maskStrings(profile, learned.redactor), learned.known);
}
