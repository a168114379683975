/* global it */
import { execSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';

it('is a module', async () => {
  await setTimeout(30);
  execSync('docker ps --quiet --filter label=module');
});
