// Lets pytest find the plugin as an installed package. PYTEST_PLUGINS would break a pytest that a test runs.
import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { note } from '../model/problems.js';
import { type HookSettings, hookSettings } from './hook-settings.js';
import { appendLine } from './journal-writer.js';
import type { Environment, Installed, Setting } from './recorder.js';

const PACKAGE = 'docker_test_profile';

/** Python loads one package of a name, so our plugin hides that of a profiled run around this one. */
function tellOuterRuns(env: Environment): void {
  const problem = note('nested-run', 'The suite ran a profiler of its own, which alone recorded any pytest under it.');
  for (const folder of env.PYTHONPATH?.split(delimiter) ?? []) {
    try {
      const outer = JSON.parse(readFileSync(join(folder, PACKAGE, 'settings.json'), 'utf8')) as HookSettings;
      appendLine(outer.journal, { k: 'problem', problem });
    } catch {
      // It is one of the user's folders.
    }
  }
}

export function installPytest({ workspace, probes, env }: Setting, relaySocket: string | undefined): Installed {
  for (const file of readdirSync(join(probes, PACKAGE)).filter((name) => name.endsWith('.py'))) {
    workspace.install(`python/${PACKAGE}/${file}`, readFileSync(join(probes, PACKAGE, file)));
  }
  workspace.install(`python/${PACKAGE}/settings.json`, hookSettings(workspace, relaySocket));
  const info = `python/${PACKAGE}-1.dist-info`;
  workspace.install(`${info}/METADATA`, 'Metadata-Version: 2.1\nName: docker-test-profile\nVersion: 1\n');
  workspace.install(`${info}/entry_points.txt`, `[pytest11]\n${PACKAGE} = ${PACKAGE}\n`);
  tellOuterRuns(env);
  return { variables: [{ name: 'PYTHONPATH', value: workspace.path('python'), separator: delimiter }] };
}
