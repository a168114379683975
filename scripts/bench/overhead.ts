// What recording costs: a whole suite, one call, and the action's own time.
import fs from 'node:fs';
import path from 'node:path';
import { repositoryPath } from '../../__tests__/support/repository.js';
import { TEST_IMAGE, toolPath } from '../../__tests__/support/tools.js';
import { type Measurement, measurePairs, median, millisecondsOf } from './measurement.js';
import { CLI, inScratchFolder, output, profileIn, python } from './scratch.js';

const SUITE_PAIRS = 9;
const ACTION_RUNS = 3;
const MOST_MS = { shim: 5, hook: 10 };
const CALLS = { tests: 100, each: 15 };

type Round = Record<'bare' | 'hooked' | 'shimmed', number>;

/**
 * The whole command counts: starting the recorders, the suite, and writing the report. It runs in a copy of the example,
 * since in our own checkout the search for scripts and result files would go through all of our folders.
 */
export function measureSuite(): Promise<Measurement[]> {
  return inScratchFolder(async (folder) => {
    fs.cpSync(repositoryPath('examples/slow'), folder, { recursive: true });
    const suite = [python(), '-m', 'pytest', '-q', '-p', 'no:cacheprovider'];
    const options = { cwd: folder, env: { ...process.env, BASE_IMAGE: TEST_IMAGE } };
    const reports = repositoryPath('build/bench-suite');
    const times = await measurePairs(SUITE_PAIRS, {
      without: () => output(suite, options),
      with: () =>
        output(
          [process.execPath, CLI, 'run', '--record', 'all', '--output-directory', reports, '--', ...suite],
          options,
        ),
    });
    const ratio = 1 + times.added / times.without;
    const result = `${ratio.toFixed(3)}x (${(times.added / 1000).toFixed(2)} s on ${(times.without / 1000).toFixed(1)} s)`;
    return [{ what: 'examples/slow with every recorder on', result, target: 'at most 1.03x', met: ratio <= 1.03 }];
  });
}

/** The script reads both variables, so Python and Node get their hooks from shims, which is the slower way. */
function measureOneShim(real: string, command: string[], count: number): Promise<Measurement[]> {
  return inScratchFolder((folder) => {
    const driver = [python(), repositoryPath('scripts/bench/shim-pairs.py'), 'pairs.json', String(count), real];
    const script = ['sh', '-c', 'test -z "$PYTHONPATH$NODE_OPTIONS"; "$@"', 'sh', ...driver, ...command];
    const env = { ...process.env, PATH: `${path.dirname(real)}:${process.env.PATH ?? ''}` };
    output([process.execPath, CLI, 'run', '--', ...script], { cwd: folder, env });
    const rounds = JSON.parse(fs.readFileSync(path.join(folder, 'pairs.json'), 'utf8')) as Round[];
    const describe = (part: string, added: number, most: number): Measurement => ({
      what: `The ${part} of \`${command.join(' ')}\``,
      result: `${added.toFixed(1)} ms on ${median(rounds.map(({ bare }) => bare)).toFixed(1)} ms`,
      target: `at most ${most} ms`,
      met: added <= most,
    });
    const shim = describe('shim', median(rounds.map(({ shimmed, hooked }) => shimmed - hooked)), MOST_MS.shim);
    const hook = describe('hook', median(rounds.map(({ hooked, bare }) => hooked - bare)), MOST_MS.hook);
    return command[0] === 'docker' ? [shim] : [shim, hook];
  });
}

export async function measureShim(): Promise<Measurement[]> {
  return [
    ...(await measureOneShim(toolPath('docker'), ['docker', '--version'], 300)),
    ...(await measureOneShim(python(), ['python3', '-c', 'pass'], 200)),
    ...(await measureOneShim(process.execPath, ['node', '-e', '0'], 100)),
  ];
}

const MANY_CALLS = `import subprocess
import pytest

@pytest.mark.parametrize("number", range(${CALLS.tests}))
def test_calls(number):
    for _ in range(${CALLS.each}):
        subprocess.run(["docker", "ps", "--filter", f"name=bench-{number}"], check=True, capture_output=True)
`;

/** From the start of the action's process to its end, less the suite. */
export function measureAction(): Promise<Measurement[]> {
  return inScratchFolder(async (folder) => {
    const runnerFiles = ['GITHUB_STEP_SUMMARY', 'GITHUB_OUTPUT', 'GITHUB_STATE'].map(
      (name) => [name, path.join(folder, name)] as const,
    );
    for (const [, file] of runnerFiles) fs.writeFileSync(file, '');
    fs.writeFileSync(path.join(folder, 'test_many.py'), MANY_CALLS);
    const inputs = {
      INPUT_RUN: `${python()} -m pytest -q`,
      INPUT_RECORD: 'all',
      INPUT_BASELINE: 'none',
      'INPUT_OUTPUT-DIRECTORY': '.',
      'INPUT_UPLOAD-ARTIFACT': 'false',
    };
    const env = { ...process.env, ...Object.fromEntries(runnerFiles), ...inputs };
    const own: number[] = [];
    for (let run = 0; run < ACTION_RUNS; run++) {
      const whole = await millisecondsOf(() =>
        output([toolPath('node24'), repositoryPath('dist/action/main.js')], { cwd: folder, env }),
      );
      const { elapsed_s, total_calls } = profileIn(folder).summary;
      if (total_calls !== CALLS.tests * CALLS.each) throw new Error(`Recorded ${total_calls} calls.`);
      own.push(whole / 1000 - (elapsed_s ?? NaN));
    }
    const what = "The action's own time round 1,500 calls, upload aside";
    return [{ what, result: `${median(own).toFixed(2)} s`, target: 'under 1 s', met: median(own) < 1 }];
  });
}
