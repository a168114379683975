// Builds profiles, and takes them through the reader and the writer.
import { readdirSync, readFileSync } from 'node:fs';
import { analyse } from '../../../src/analysis/analysis.js';
import { readProfile } from '../../../src/formats/index.js';
import type { ProfileDocument } from '../../../src/formats/profile-document.js';
import type { Call, Sleep } from '../../../src/model/kinds.js';
import { emptyProfile, type Entry, listActivities, type Profile, type Run } from '../../../src/model/profile.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { renderJson } from '../../../src/report/json.js';
import { repositoryPath } from '../../support/repository.js';

export function call(argv: string, duration_s = 1, more: Partial<Call> = {}): Call {
  return { kind: 'call', argv, operation: 'ps', returncode: 0, duration_s, ...more };
}

export function sleep(duration_s: number, more: Partial<Sleep> = {}): Sleep {
  return { kind: 'sleep', duration_s, ...more };
}

export function entry(name: string, more: Partial<Entry> & { calls?: Call[]; sleeps?: Sleep[] } = {}): Entry {
  const { calls = [], sleeps = [], ...rest } = more;
  return { name, role: 'test', measured: { call: 'all', sleep: 'all' }, activities: [...calls, ...sleeps], ...rest };
}

export const callsOf = (...entries: readonly Entry[]): Call[] => entries.flatMap((one) => listActivities(one, 'call'));
export const sleepsOf = (...entries: readonly Entry[]): Sleep[] =>
  entries.flatMap((one) => listActivities(one, 'sleep'));

export function run(id: string, more: Partial<Run> = {}): Run {
  return { id, arch: 'amd64', command: 'make', exit_code: 0, signal: null, elapsed_s: 9, recorders: ['cli'], ...more };
}

export function profile(parts: Partial<Profile>): Profile {
  return { ...emptyProfile(), ...parts };
}

export function read(content: string | Uint8Array, redactor = new Redactor()): Profile {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return readProfile(bytes, 'file.json', redactor);
}

export function written(facts: Profile): string {
  return [...renderJson(analyse(facts))].join('');
}

/** The facts as a reader of the published file has them. */
export function published(facts: Profile): ProfileDocument {
  return JSON.parse(written(facts)) as ProfileDocument;
}

/** The profile of a legacy file with these tests. */
export function legacy(...tests: Entry[]): Profile {
  return read(written(profile({ tests })));
}

export const SAMPLE_FOLDERS = ['with-sleeps', 'without-sleeps'];

export function sampleFile(folder: string, name: string): string {
  return readFileSync(repositoryPath('__tests__/fixtures', folder, name), 'utf8');
}

export function sampleFiles(folder: string): string[] {
  return readdirSync(repositoryPath('__tests__/fixtures', folder))
    .filter((name) => name.startsWith('docker-test-profile-'))
    .map((name) => sampleFile(folder, name));
}
