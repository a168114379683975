// The Python hook starts most docker calls itself. Each must get what it would get without us, and be recorded.
import { beforeAll, describe, expect, it } from 'vitest';
import { type CliResult, runCli } from '../../support/cli.js';
import { type Environment, SEARCH_PATH } from '../../support/environment.js';
import { runProcess } from '../../support/process.js';
import { entryNamed, pytest, pytestProject } from '../../support/pytest.js';
import { placeOf } from '../../support/suites.js';
import { lacks } from '../../support/tools.js';
import type { Workspace } from '../../support/workspace.js';

const STAND_IN = `#!/bin/sh
if [ "$1" = wait ]; then /bin/sleep 0.3; exit 3; fi
if [ "$1" = version ]; then exit; fi
echo "$0 in $PWD: $*"
/bin/grep SigIgn /proc/$$/status
/usr/bin/tr '\\0' '\\n' </proc/$$/environ | /usr/bin/sort
if [ "$2" = --env-file ]; then /bin/sed 's/^/file /' "$3"; fi
`;
const WAYS: { name: string; flags: string[]; env: Environment }[] = [
  { name: 'by default', flags: [], env: {} },
  { name: 'with all recorders, and no pidfd', flags: ['--record', 'all'], env: { DOCKER_TEST_PROFILE_NO_PIDFD: '1' } },
];

describe.skipIf(lacks('python', 'docker')).each(WAYS)('a docker call from pytest, $name', ({ flags, env: more }) => {
  let project: Workspace;
  let profiled: CliResult;
  const given: Record<string, unknown> = {};

  beforeAll(async () => {
    project = pytestProject('direct-calls').write({ 'bin/docker': STAND_IN, 'other/docker': '#!/bin/sh\necho other' });
    const env = { ...more, PATH: `${project.path('bin')}:${SEARCH_PATH}` };
    const [python = '', ...args] = pytest();
    expect(await runProcess(python, args, { cwd: project.root, env })).toMatchObject({ exitCode: 0 });
    given.bare = JSON.parse(project.read('given.json'));
    profiled = await runCli(project, ['run', ...flags, '--profile-env', '', '--', ...pytest()], { env });
    given.profiled = JSON.parse(project.read('given.json'));
  });

  it('runs the same program with the same arguments and variables, and mostly needs no Perl', () => {
    expect(profiled.stdout).toContain('15 passed');
    expect(given.profiled).toEqual(given.bare);
    expect(given.profiled).toMatchObject({ test_inherits: expect.arrayContaining(['SET_PAST_ENVIRON=é']) });
  });

  it('is recorded once, as the shim would have it', () => {
    const { profile } = profiled;
    const caller = placeOf(project, 'tests/test_ways.py', 'check_output');
    const seen_by = ['cli', 'pytest'];
    for (const name of ['test_inherits', 'test_has_its_own_variables', 'test_starts_elsewhere']) {
      expect(entryNamed(profile, name).calls).toMatchObject([{ returncode: 0, phase: 'call', caller, seen_by }]);
    }
    const { calls } = entryNamed(profile, 'test_is_awaited');
    expect(calls).toMatchObject([{ argv: 'docker wait', returncode: 3, seen_by }]);
    expect(calls[0]?.duration_s).toBeGreaterThan(0.25);
  });

  it('has its end, even if that came before the watcher looked', () => {
    const { calls } = entryNamed(profiled.profile, 'test_makes_calls_that_end_at_once');
    expect(calls.map(({ returncode }) => returncode)).toEqual(Array(20).fill(0));
  });
});
