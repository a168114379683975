import { describe, expect, test } from 'vitest';
import { type ActionOptions, runAction } from '../support/action.js';
import { createWorkspace } from '../support/workspace.js';

function step(run: string, { inputs, ...options }: ActionOptions = {}): ActionOptions {
  return { ...options, inputs: { run, record: 'cli', ...inputs } };
}

describe('the suite is run', () => {
  async function suiteVariables(options?: ActionOptions): Promise<string[]> {
    const workspace = createWorkspace();
    await runAction(workspace, step('env -0 >variables', options));
    return workspace.read('variables').split('\0');
  }

  test("with the job's variables and `profile-env`, and none of the action's", async () => {
    const env = { STATE_workspace: '', ACTIONS_CACHE_URL: 'unused', OWN: 'a\nb', INPUT_DIR: 'in', STATE_BUCKET: 'b' };
    const variables = await suiteVariables({ env });
    expect(variables).toEqual(
      expect.arrayContaining([
        'DOCKER_TEST_PROFILE=1',
        'HERMES_DOCKER_TEST_PROFILE=1',
        'RUNNER_TRACKING_ID=github_test',
        'OWN=a\nb',
      ]),
    );
    const alike = variables.filter((pair) => /^(INPUT_|STATE_|ACTIONS_|HERMES_DOCKER_PROFILE_OUT)/.test(pair));
    expect(alike.sort()).toEqual(['INPUT_DIR=in', 'STATE_BUCKET=b']);
  });

  test.for([
    ['buildx build --cache-from type=gha', '', true],
    ['build --cache-to=mode=max,type=gha', '', true],
    ["buildx bake --set '*.cache-from=type=gha'", '', true],
    ['buildx build --cache-from type=local,src=cache', '', false],
    ['buildx build --cache-from type=gha', 'ACTIONS_RUNTIME_TOKEN=made-up-plum', false],
  ] as const)(
    'with `docker %s` and `profile-env: %s`, and is warned of a lost cache: %s',
    async ([build, passed, warns]) => {
      // `--help` keeps docker from building.
      const suite = `docker ${build} --help >/dev/null 2>&1 || true; echo "token: [\${ACTIONS_RUNTIME_TOKEN:+set}]"`;
      const { warnings, stdout } = await runAction(
        createWorkspace(),
        step(suite, { inputs: { 'profile-env': passed } }),
      );
      expect(warnings).toEqual(warns ? [expect.stringMatching(/type=gha.*profile-env.*ACTIONS_RUNTIME_TOKEN=/)] : []);
      expect(stdout).toContain(passed ? 'token: [set]' : 'token: []');
    },
  );

  test("with the user's `profile-env` in place of the default", async () => {
    const variables = await suiteVariables({ inputs: { 'profile-env': 'FIRST=a=b c\r\n\nSECOND=' } });
    expect(variables).toEqual(expect.arrayContaining(['FIRST=a=b c', 'SECOND=']));
    expect(variables).not.toContain('DOCKER_TEST_PROFILE=1');
  });
});
