import { describe, expect, test } from 'vitest';
import { SEARCH_PATH } from '../../support/environment.js';
import { problemsOf } from '../../support/suites.js';
import { lacks, toolPath } from '../../support/tools.js';
import { createWorkspace } from '../../support/workspace.js';
import { marksOf, nodeOn, pathWith, runScript, VERDICT, warningsOf } from './support.js';

const HOUR_S = 3600;

// It has no `time.sleep`, which libfaketime itself breaks.
const TEST = `
import os, pathlib, subprocess, time
def test_steps_back():
    subprocess.run(["docker", "--version", "mark=before"], check=True)
    before = time.time()
    pathlib.Path("next").write_text("-1h")
    os.replace("next", "offset")
    assert time.time() < before - 3000
    subprocess.run(["docker", "--version", "mark=after"], check=True)
    subprocess.run(["sleep", "0.05"], check=True)
`;

/** Only the processes of this run see the time of day move, by what its file `offset` says. */
function projectWithOwnClock() {
  const project = createWorkspace({ offset: '+0', 'test_clock.py': TEST });
  const faked = {
    LD_PRELOAD: toolPath('libfaketime'),
    FAKETIME_TIMESTAMP_FILE: project.path('offset'),
    FAKETIME_NO_CACHE: '1',
    FAKETIME_DONT_FAKE_MONOTONIC: '1',
    NO_FAKE_STAT: '1',
  };
  // The watcher is started with an empty environment.
  const assignments = Object.entries(faked).map(([name, value]) => `${name}="${value}"`);
  project.write({ 'bin/perl': `#!/bin/sh\n${assignments.join(' ')} exec "${pathWith('perl')}/perl" "$@"\n` });
  return { project, env: { ...faked, PATH: `${project.path('bin')}:${SEARCH_PATH}` } };
}

describe.skipIf(lacks('python', 'docker', 'libfaketime'))('a clock that steps back an hour', () => {
  test('changes no time and no order on Linux', async () => {
    const { exitCode, stdout, profile } = await runScript(`${toolPath('python')} -m pytest`, projectWithOwnClock());
    expect(exitCode, stdout).toBe(VERDICT);
    expect([marksOf(profile), warningsOf(profile)]).toEqual([['before', 'after'], []]);
    const { calls = [], sleeps = [] } = profile.tests[0] ?? {};
    const starts = [...calls, ...sleeps].map(({ start_s }) => Number(start_s));
    expect(starts).toEqual([...new Set(starts)].sort((a, b) => a - b));
    expect(sleeps.map(({ duration_s }) => duration_s > 0.04)).toEqual([true]);
    expect(profile.run.elapsed_s).toBeLessThan(HOUR_S);
  });

  test('is named in the report where the recorders share no other clock, as on macOS', async () => {
    const { exitCode, profile } = await runScript('call before; echo -1h >next; mv next offset; call after', {
      ...projectWithOwnClock(),
      node: nodeOn('darwin'),
    });
    expect([exitCode, marksOf(profile).sort()]).toEqual([VERDICT, ['after', 'before']]);
    expect(problemsOf(profile)['clock-stepped']).toContain('moved by 1 h 00 min');
    expect(profile.run.elapsed_s).toBeGreaterThan(0);
  });
});
