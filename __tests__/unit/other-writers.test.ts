// A profile that another tool wrote with the documented keys, and none of our optional ones.
import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/analysis/analysis.js';
import { compareWith } from '../../src/analysis/compare/regression.js';
import { faultsIn } from './support/findings.js';
import { read, written } from './support/profiles.js';

function file(version: object, lastTestSeconds = 2): string {
  const tests = [2, 2, 2, lastTestSeconds].map((elapsed_s, index) => ({
    name: `test_a.py::test_${index}`,
    elapsed_s,
    outcome: 'passed',
    calls: [
      {
        argv: `docker run -d --name c${index} --hostname c${index} img`,
        duration_s: 1,
        returncode: 0,
        start_s: index * 2,
        phase: 'setup',
        caller: 'conftest.py:5',
      },
    ],
    sleeps: [],
  }));
  return JSON.stringify({ ...version, run: { arch: 'arm64', exit_code: 0, elapsed_s: 6 + lastTestSeconds }, tests });
}

describe.each([{}, { format_version: 1 }])('with %o', (version) => {
  test('its run, elapsed times and call sites are kept', () => {
    expect(JSON.parse(written(read(written(read(file(version))))))).toMatchObject({
      problems: [],
      run: { arch: 'arm64', elapsed_s: 8 },
      tests: Array.from({ length: 4 }, () => ({ elapsed_s: 2, calls: [{ phase: 'setup', caller: 'conftest.py:5' }] })),
    });
  });

  test('its repeated boots are found, whatever the containers call themselves', () => {
    expect(faultsIn(analyse(read(file(version))))).toMatchObject([{ rule: 'repeated-boot', saving_s: 3 }]);
  });

  test('a test that takes longer by the clock is a regression', () => {
    const { changes } = compareWith(read(file(version, 12)), [read(file(version))], 'main');
    expect(changes).toMatchObject([{ name: 'test_a.py::test_3', direction: 'slower', cause: 'test-code' }]);
  });
});
