import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hookSettings } from './hook-settings.js';
import type { Installed, Setting } from './recorder.js';

export function installNode({ workspace, probes }: Setting, relaySocket: string | undefined): Installed {
  workspace.install('node/hooks.cjs', readFileSync(join(probes, 'node/hooks.cjs')));
  // On a Node too old for the hooks, the suite runs without them.
  const loader = `try { require('./hooks.cjs').install(${hookSettings(workspace, relaySocket)}); } catch (error) {}\n`;
  const preload = workspace.install('node/preload.cjs', loader);
  // Node does not start if a preload is missing.
  workspace.afterRun('node/preload.cjs', 'empty file');
  return { variables: [{ name: 'NODE_OPTIONS', value: `--require ${JSON.stringify(preload)}`, separator: ' ' }] };
}
