// The formats that we read. `run`, `report`, `compare` and baselines all go through this list.
import type { Profile } from '../model/profile.js';
import type { TestResults } from '../model/test-results.js';
import type { Redactor } from '../redact/redactor.js';
import { decodeText } from './decode.js';
import { goTestImporter } from './go-test.js';
import { readProfileText } from './profile-file.js';

export interface Importer {
  detect(text: string): boolean;
  /** Throws an `UnreadableFile` if nothing in it is of use. A profile comes back masked, and results as they are. */
  read(text: string, fileName: string, redactor: Redactor): Profile | TestResults;
}

/** A file that none of these recognises is taken for a profile, whose reader says what is wrong with it. */
const IMPORTERS: readonly Importer[] = [goTestImporter];

export function importFile(bytes: Uint8Array, fileName: string, redactor: Redactor): Profile | TestResults {
  const text = decodeText(bytes);
  return (
    IMPORTERS.find((importer) => importer.detect(text))?.read(text, fileName, redactor) ??
    readProfileText(text, fileName, redactor)
  );
}

/** Reads what must be a profile, such as the one in an artifact of ours. */
export function readProfile(bytes: Uint8Array, fileName: string, redactor: Redactor): Profile {
  return readProfileText(decodeText(bytes), fileName, redactor);
}
