// Builds profiles, and takes them through the reader and the writer.
import { readdirSync, readFileSync } from 'node:fs';
import { analyse } from '../../../src/analysis/analysis.js';
import { decodeText, parseJson } from '../../../src/formats/decode.js';
import { readProfile } from '../../../src/formats/profile-file.js';
import { type Call, emptyProfile, type Entry, type Profile, type Run, type Sleep } from '../../../src/model/profile.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { renderJson } from '../../../src/report/json.js';
import { repositoryPath } from '../../support/repository.js';

export function call(argv: string, duration_s = 1, more: Partial<Call> = {}): Call {
  return { type: 'docker', argv, operation: 'ps', returncode: 0, duration_s, ...more };
}

export function sleep(duration_s: number, more: Partial<Sleep> = {}): Sleep {
  return { type: 'sleep', duration_s, ...more };
}

export function entry(name: string, more: Partial<Entry> = {}): Entry {
  return { name, calls_measured: true, sleeps_measured: true, calls: [], sleeps: [], ...more };
}

export function run(id: string, more: Partial<Run> = {}): Run {
  return { id, arch: 'amd64', command: 'make', exit_code: 0, signal: null, elapsed_s: 9, recorders: ['cli'], ...more };
}

export function profile(parts: Partial<Profile>): Profile {
  return { ...emptyProfile(), ...parts };
}

export function read(content: string | Uint8Array, redactor = new Redactor()): Profile {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return readProfile(parseJson(decodeText(bytes)), 'file.json', redactor);
}

export function written(facts: Profile): string {
  return [...renderJson(analyse(facts))].join('');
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
