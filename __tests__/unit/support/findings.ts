// The recordings of scripts/record-fixtures.sh. Tests take figures from their facts, so they can be recorded again.
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Analysis } from '../../../src/analysis/analysis.js';
import { sumBy } from '../../../src/model/collections.js';
import type { Entry } from '../../../src/model/profile.js';
import { repositoryPath } from '../../support/repository.js';
import { analyseRecording } from './recordings.js';

export const RECORDINGS = readdirSync(repositoryPath('__tests__/fixtures/journals/findings')).map((file) =>
  file.replace(/\.jsonl$/, ''),
);

export function recorded(name: string): Analysis {
  return analyseRecording(`findings/${name}`);
}

/** `file:line` of the first line of a suite that holds `text`. */
export function lineOf(file: string, text: string): string {
  const lines = readFileSync(repositoryPath('__tests__/suites/findings', file), 'utf8').split('\n');
  const index = lines.findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`${file} does not hold ${text}`);
  return `${file}:${index + 1}`;
}

export function testsNamed({ profile }: Analysis, part: string): Entry[] {
  return profile.tests.filter(({ name }) => name.includes(part));
}

export function secondsOf(items: readonly { duration_s: number }[]): number {
  return sumBy(items, ({ duration_s }) => duration_s);
}

export function allButTheLargest(seconds: readonly number[]): number {
  return sumBy(seconds, Number) - Math.max(...seconds);
}

/** Matches a figure within 50 ms. */
export function about(seconds: number): unknown {
  return expect.closeTo(seconds, 1);
}
