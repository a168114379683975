// Reads what it can, and names what it cannot.
import { readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { decodeText, parseJson, UnreadableFile } from '../formats/decode.js';
import { type GoEvent, isGoTestOutput, readGoEvents } from '../formats/go-test.js';
import { readProfile } from '../formats/profile-file.js';
import { LIMITS } from '../model/limits.js';
import { PARTIAL, warning } from '../model/problems.js';
import type { Problem, Profile } from '../model/profile.js';
import { errorMessage, formatMebibytes, formatNumber, pluralize, quote } from '../model/text.js';
import type { Redactor } from '../redact/redactor.js';
import type { Host } from './host.js';

export interface FilesRead {
  profiles: Profile[];
  /** The file of each profile. */
  names: string[];
  /** From `go test -json` files, which mean more once they are put beside a run's calls. */
  goEvents: GoEvent[];
  problems: Problem[];
  found: number;
  read: number;
}

const CAUSES = new Map([
  ['ENOENT', 'there is no such file'],
  ['EACCES', 'permission to read it is denied'],
]);

function readText(path: string): string {
  const stat = statSync(path);
  if (!stat.isFile()) throw new UnreadableFile('it is not a regular file');
  if (stat.size > LIMITS.fileBytes) {
    throw new UnreadableFile(
      `its ${formatMebibytes(stat.size)} are more than the limit of ${formatMebibytes(LIMITS.fileBytes)}`,
    );
  }
  return decodeText(readFileSync(path));
}

function describeCause(error: unknown): string {
  return CAUSES.get((error as NodeJS.ErrnoException | undefined)?.code ?? '') ?? errorMessage(error);
}

export function readProfileBytes(bytes: Uint8Array, name: string, redactor: Redactor): Profile {
  return readProfile(parseJson(decodeText(bytes)), name, redactor);
}

export function readFiles(
  paths: readonly string[],
  directory: string,
  redactor: Redactor,
  progress?: Host['progress'],
): FilesRead {
  const result: FilesRead = { profiles: [], names: [], goEvents: [], problems: [], found: paths.length, read: 0 };
  const allowed = paths.slice(0, LIMITS.files);
  for (const [index, path] of allowed.entries()) {
    progress?.(index, allowed.length);
    const nearby = relative(directory, path);
    const name = redactor.name(nearby.startsWith('..') ? path : nearby);
    try {
      const text = readText(path);
      if (isGoTestOutput(text)) result.goEvents = result.goEvents.concat(readGoEvents(text));
      else {
        result.profiles.push(readProfile(parseJson(text), name, redactor));
        result.names.push(name);
      }
      result.read++;
    } catch (error) {
      result.problems.push(warning('skipped-file', `Skipped ${quote(name)}: ${redactor.text(describeCause(error))}.`));
    }
  }
  progress?.(allowed.length, allowed.length);

  if (paths.length > allowed.length) {
    const excess = pluralize(paths.length - allowed.length, 'file');
    result.problems.push(
      warning('file-limit', `Skipped ${excess} past the limit of ${formatNumber(LIMITS.files)}. Narrow \`path\`.`),
    );
  }
  if (result.read < result.found) {
    result.problems.push(warning(PARTIAL, `The merge read ${result.read} of ${pluralize(result.found, 'file')}.`));
  }
  return result;
}
