// What recording and reporting cost on suites of very many trivial tests.
import fs from 'node:fs';
import path from 'node:path';
import { repositoryPath } from '../../__tests__/support/repository.js';
import { toolPath } from '../../__tests__/support/tools.js';
import { type Measurement, median } from './measurement.js';
import { CLI, inScratchFolder, measureUse, profileIn, python, type Use } from './scratch.js';

const TESTS_IN_A_FILE = 1000;
const PAIRS = 3;
const MOST_TIMES_BARE = 1.9;

interface Runner {
  name: string;
  common: Record<string, string>;
  /** The name and text of one file of tests. */
  file: (index: number) => [string, string];
  command: () => string[];
}

const FIXTURE = (name: string): string => `@pytest.fixture\ndef ${name}():\n    yield 1\n`;
const RUNNERS: Runner[] = [
  {
    name: 'pytest',
    common: { 'conftest.py': `import pytest\n${FIXTURE('a')}${FIXTURE('b')}` },
    file: (index) => [
      `test_${index}.py`,
      `import pytest\n@pytest.mark.parametrize("n", range(${TESTS_IN_A_FILE}))\ndef test_it(n, a, b):\n    assert a == b\n`,
    ],
    command: () => [python(), '-m', 'pytest', '-q', '-p', 'no:cacheprovider'],
  },
  {
    name: 'vitest',
    common: { 'package.json': '{}' },
    file: (index) => [
      `${index}.test.mjs`,
      `beforeEach(() => {});\nafterEach(() => {});\nfor (let n = 0; n < ${TESTS_IN_A_FILE}; n++) test('case ' + n, () => expect(n).toBe(n));\n`,
    ],
    command: () => [process.execPath, repositoryPath('node_modules/vitest/vitest.mjs'), 'run', '--globals'],
  },
  {
    name: 'Go',
    common: { 'go.mod': 'module many\ngo 1.21\n' },
    file: (index) => [
      `file${index}_test.go`,
      `package many\nimport "testing"\nfunc Test${index}(t *testing.T) {\n\tfor n := 0; n < ${TESTS_IN_A_FILE - 1}; n++ {\n\t\tt.Run("case", func(t *testing.T) { t.Parallel() })\n\t}\n}\n`,
    ],
    command: () => ['sh', '-c', `${toolPath('go')} test -json -count=1 -vet=off >go-test.json`],
  },
];

/** `work` gets what runs the suite bare, and what runs it profiled. */
function withSuite<T>(runner: Runner, tests: number, work: (bare: () => Use, profiled: () => Use) => T): Promise<T> {
  return inScratchFolder((folder) => {
    const files = Array.from({ length: tests / TESTS_IN_A_FILE }, (_, index) => runner.file(index));
    for (const [name, text] of [...Object.entries(runner.common), ...files])
      fs.writeFileSync(path.join(folder, name), text);
    const profiled = (): Use => {
      const use = measureUse([process.execPath, CLI, 'run', '--', ...runner.command()], folder);
      const { total_tests } = profileIn(folder).summary;
      if (total_tests !== tests) throw new Error(`Recorded ${total_tests} of ${tests} tests of ${runner.name}.`);
      return use;
    };
    return work(() => measureUse(runner.command(), folder), profiled);
  });
}

/** The first run fills the caches. */
function measureCpu(runner: Runner): Promise<Measurement[]> {
  return withSuite(runner, 10_000, (bare, profiled) => {
    bare();
    const pairs = Array.from({ length: PAIRS }, () => ({ bare: bare(), ours: profiled() }));
    const usual = (read: (pair: (typeof pairs)[number]) => number): number => median(pairs.map(read));
    const ratio = usual(({ bare, ours }) => ours.cpu / bare.cpu);
    const times = `${usual(({ ours }) => ours.cpu).toFixed(1)} s against ${usual(({ bare }) => bare.cpu).toFixed(1)} s`;
    const memory = usual(({ ours }) => ours.mebibytes);
    const what = `10,000 trivial ${runner.name} tests`;
    const bareMemory = `bare: ${usual(({ bare }) => bare.mebibytes).toFixed(0)} MiB`;
    return [
      {
        what: `${what}: CPU`,
        result: `${ratio.toFixed(2)}x (${times})`,
        target: `at most ${MOST_TIMES_BARE}x`,
        met: ratio <= MOST_TIMES_BARE,
      },
      {
        what: `${what}: memory of the largest process`,
        result: `${memory.toFixed(0)} MiB (${bareMemory})`,
        target: 'under 200 MiB',
        met: memory < 200,
      },
    ];
  });
}

/** A runner's own time and memory need not grow linearly, so ours are held against a bare run of each size. */
async function measureGrowth(runner: Runner): Promise<Measurement[]> {
  const runBoth = (tests: number) => withSuite(runner, tests, (bare, profiled) => ({ bare: bare(), ours: profiled() }));
  const [small, large] = [await runBoth(20_000), await runBoth(200_000)];
  const [before, after] = [small.ours.cpu / small.bare.cpu, large.ours.cpu / large.bare.cpu];
  const what = `200,000 ${runner.name} tests`;
  return [
    {
      what: `${what}: CPU against the bare run`,
      result: `${after.toFixed(2)}x (${large.ours.cpu.toFixed(0)} s; ${before.toFixed(2)}x with 20,000)`,
      target: 'at most 1.25 times that with 20,000',
      met: after <= before * 1.25,
    },
    {
      what: `${what}: memory of the largest process`,
      result: `${large.ours.mebibytes.toFixed(0)} MiB (bare: ${large.bare.mebibytes.toFixed(0)} MiB)`,
      target: 'under 1 GiB, or 1.1x bare',
      met: large.ours.mebibytes < Math.max(1024, large.bare.mebibytes * 1.1),
    },
  ];
}

async function inTurn(runners: readonly Runner[], measure: (runner: Runner) => Promise<Measurement[]>) {
  const rows = [];
  for (const runner of runners) rows.push(...(await measure(runner)));
  return rows;
}

export const measureManyTests = (): Promise<Measurement[]> => inTurn(RUNNERS.slice(0, 2), measureCpu);
export const measureTenTimesTheTests = (): Promise<Measurement[]> => inTurn(RUNNERS, measureGrowth);
