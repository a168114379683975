// `report`, with all its outputs, against a plain Python merge of the same files.
import { repositoryPath } from '../../__tests__/support/repository.js';
import { type Measurement, median } from './measurement.js';
import { writeOldFiles } from './old-files.js';
import { CLI, inScratchFolder, measureUse, python, type Use } from './scratch.js';

const PAIRS = 3;

function pairsAt(calls: number): Promise<{ ours: Use; plain: Use }[]> {
  return inScratchFolder((folder) => {
    writeOldFiles(folder, calls);
    return Array.from({ length: PAIRS }, () => ({
      plain: measureUse([python(), repositoryPath('scripts/bench/plain-merge.py')], folder),
      ours: measureUse([process.execPath, CLI, 'report'], folder),
    }));
  });
}

export async function measureReport(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  const seconds = new Map<number, number>();
  for (const calls of [100_000, 300_000, 1_000_000]) {
    const pairs = await pairsAt(calls);
    seconds.set(calls, median(pairs.map(({ ours }) => ours.seconds)));
    if (calls === 100_000) continue;
    for (const [key, what, unit, limit] of [
      ['seconds', 'time', 's', 1],
      ['mebibytes', 'memory', 'MiB', 1.5],
    ] as const) {
      const ratio = median(pairs.map(({ ours, plain }) => ours[key] / plain[key]));
      const [ours, plain] = (['ours', 'plain'] as const).map((side) =>
        median(pairs.map((pair) => pair[side][key])).toFixed(unit === 's' ? 1 : 0),
      );
      measurements.push({
        what: `\`report\` of ${calls.toLocaleString('en')} calls: ${what}`,
        result: `${ratio.toFixed(2)}x (${ours} ${unit} against ${plain} ${unit})`,
        target: `at most ${limit}x`,
        met: ratio <= limit,
      });
    }
  }
  const growth = (seconds.get(1_000_000) ?? NaN) / (seconds.get(100_000) ?? NaN);
  return [
    ...measurements,
    {
      what: '`report` of ten times the calls',
      result: `${growth.toFixed(1)}x the time`,
      target: 'about 10x',
      met: growth <= 12,
    },
  ];
}
