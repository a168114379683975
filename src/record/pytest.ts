// Lets pytest find the plugin as an installed package. PYTEST_PLUGINS would break a pytest that a test runs.
import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { hookSettings } from './hook-settings.js';
import type { Installed, Setting } from './recorder.js';

const PACKAGE = 'docker_test_profile';

export function installPytest({ workspace, probes }: Setting, relaySocket: string | undefined): Installed {
  for (const file of readdirSync(join(probes, PACKAGE)).filter((name) => name.endsWith('.py'))) {
    workspace.install(`python/${PACKAGE}/${file}`, readFileSync(join(probes, PACKAGE, file)));
  }
  workspace.install(`python/${PACKAGE}/settings.json`, hookSettings(workspace, relaySocket));
  const info = `python/${PACKAGE}-1.dist-info`;
  workspace.install(`${info}/METADATA`, 'Metadata-Version: 2.1\nName: docker-test-profile\nVersion: 1\n');
  workspace.install(`${info}/entry_points.txt`, `[pytest11]\n${PACKAGE} = ${PACKAGE}\n`);
  return { variables: [{ name: 'PYTHONPATH', value: workspace.path('python'), separator: delimiter }] };
}
