// The recordings of scripts/record-fixtures.sh. Tests expect what the suites plant, so they can be recorded again.
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Analysis } from '../../../src/analysis/analysis.js';
import type { Finding } from '../../../src/analysis/findings/finding.js';
import { sumBy } from '../../../src/model/collections.js';
import type { Location } from '../../../src/model/location.js';
import type { Entry } from '../../../src/model/profile.js';
import { repositoryPath } from '../../support/repository.js';
import { analyseRecording } from './recordings.js';

export const RECORDINGS = readdirSync(repositoryPath('__tests__/fixtures/journals/findings')).map((file) =>
  file.replace(/\.jsonl$/, ''),
);

export function recorded(name: string): Analysis {
  return analyseRecording(`findings/${name}`);
}

/** The first line of a suite that holds `text`. */
export function lineOf(file: string, text: string): Location {
  const lines = readFileSync(repositoryPath('__tests__/suites/findings', file), 'utf8').split('\n');
  const index = lines.findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`${file} does not hold ${text}`);
  return { path: file, line: index + 1 };
}

/** Leaves out `large-cost`, which any suite with one large cause gets, and which claims no fault. */
export function faultsIn({ findings }: Analysis): Finding[] {
  return findings.filter(({ rule }) => rule !== 'large-cost');
}

/** The rules of those findings, in their order. */
export function rulesIn(analysis: Analysis): string[] {
  return faultsIn(analysis).map(({ rule }) => rule);
}

/** The findings of one rule. */
export function foundBy(wanted: string, { findings }: Analysis): Finding[] {
  return findings.filter(({ rule }) => rule === wanted);
}

export function testsNamed({ profile }: Analysis, part: string): Entry[] {
  return profile.tests.filter(({ name }) => name.includes(part));
}

export function secondsOf(items: readonly { duration_s: number }[]): number {
  return sumBy(items, ({ duration_s }) => duration_s);
}

/** Matches a figure in a range. */
export function between(least: number, most: number): unknown {
  return expect.toSatisfy((seconds: number) => least <= seconds && seconds <= most, `from ${least} to ${most}`);
}

/** Matches a figure within 50 ms. */
export function about(seconds: number): unknown {
  return expect.closeTo(seconds, 1);
}
