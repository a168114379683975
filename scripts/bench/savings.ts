// Whether the findings keep their promise: each slow example against the same tests after following the advice.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { ProfileDocument } from '../../src/formats/profile-document.js';
import { type Measurement, median } from './measurement.js';

const ROOT = path.resolve(import.meta.dirname, '../..');
const ROUNDS = 3;
const LARGEST_ERROR = 0.2;
const SMALLEST_SPEED_UP = 2;

interface Pair {
  name: string;
  slow: string;
  fast: string;
  command: string[];
}

function pythonWithPytest(): string {
  const script = 'source scripts/lib/common.sh && python_with pytest';
  return execFileSync('bash', ['--norc', '-c', script], { cwd: ROOT, encoding: 'utf8' }).trim();
}

/** Throws if the suite fails. */
function profileOf(example: string, command: string[]): ProfileDocument {
  const output = fs.mkdtempSync(path.join(os.tmpdir(), 'dtp-savings-'));
  const cli = [path.join(ROOT, 'dist/cli/index.js'), 'run', '--record', 'cli,pytest,node,events'];
  try {
    execFileSync(process.execPath, [...cli, '--output-directory', output, '--', ...command], {
      cwd: path.join(ROOT, 'examples', example),
      env: { ...process.env, BASE_IMAGE: 'dtp-busybox:1' },
      encoding: 'utf8',
    });
    return JSON.parse(fs.readFileSync(path.join(output, 'docker-test-profile.json'), 'utf8')) as ProfileDocument;
  } finally {
    fs.rmSync(output, { recursive: true, force: true });
  }
}

function predictedBy({ findings }: ProfileDocument): number {
  return findings.reduce((sum, { saving_s, time }) => sum + (time === 'summed' ? (saving_s ?? 0) : 0), 0);
}

function elapsedIn(profiles: ProfileDocument[]): number {
  return median(profiles.map(({ summary }) => summary.elapsed_s ?? NaN));
}

function measurePair({ name, slow, fast, command }: Pair): Measurement[] {
  // In turns, so that drift favours neither. The median leaves out the round with a cold build cache.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    slow: profileOf(slow, command),
    fast: profileOf(fast, command),
  }));
  const before = elapsedIn(rounds.map((round) => round.slow));
  const after = elapsedIn(rounds.map((round) => round.fast));
  const predicted = median(rounds.map((round) => predictedBy(round.slow)));
  const error = predicted / (before - after) - 1;
  const left = new Set(rounds.flatMap((round) => round.fast.findings.map(({ rule }) => rule)));
  return [
    {
      what: `${name}: predicted against measured saving`,
      result: `${predicted.toFixed(1)} s against ${(before - after).toFixed(1)} s (${error < 0 ? '' : '+'}${(error * 100).toFixed(0)}%)`,
      target: `within ${LARGEST_ERROR * 100}%`,
      met: Math.abs(error) <= LARGEST_ERROR,
    },
    {
      what: `${name}: speed-up after following the advice`,
      result: `${(before / after).toFixed(1)}x (${before.toFixed(1)} s to ${after.toFixed(1)} s)`,
      target: `at least ${SMALLEST_SPEED_UP}x`,
      met: before / after >= SMALLEST_SPEED_UP,
    },
    {
      what: `${name}: findings after following the advice`,
      result: [...left].join(', ') || 'none',
      target: 'none',
      met: left.size === 0,
    },
  ];
}

/** Needs an engine with compose and the image of scripts/with-engine.sh. */
export async function measureSavings(): Promise<Measurement[]> {
  const pairs: Pair[] = [
    { name: 'pytest example', slow: 'slow', fast: 'fast', command: [pythonWithPytest(), '-m', 'pytest', '-q'] },
    { name: 'compose example', slow: 'compose-slow', fast: 'compose-fast', command: [process.execPath, '--test'] },
  ];
  return pairs.flatMap(measurePair);
}
