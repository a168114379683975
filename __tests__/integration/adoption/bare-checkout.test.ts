import { describe, expect, test } from 'vitest';
import { runAction } from '../../support/action.js';
import { startGitHub } from '../../support/github/index.js';
import { labelsByOwner } from '../../support/suites.js';
import { lacks, toolPath } from '../../support/tools.js';
import { createWorkspace } from '../../support/workspace.js';
import { bareCheckout, EXPECTED_CALLS, SUITE, SUITE_FILES } from './support.js';

describe.skipIf(lacks('python', 'docker', 'node24'))('from a checkout with no node_modules', () => {
  test('the action profiles and uploads, and the compare action reads that upload', async () => {
    const checkout = bareCheckout();
    expect(checkout.exists('node_modules')).toBe(false);
    const shared = { github: await startGitHub(), node: toolPath('node24') };

    const leg = await runAction(createWorkspace(SUITE_FILES), {
      ...shared,
      actionFile: checkout.path('action.yml'),
      inputs: { run: SUITE, record: 'all', arch: 'riscv64' },
      env: { PYTHON: toolPath('python') },
    });
    expect(leg, leg.stdout).toMatchObject({ exitCode: 0, warnings: [], post: { exitCode: 0 } });
    expect(labelsByOwner(leg.profile)).toEqual(EXPECTED_CALLS);

    const compared = await runAction(createWorkspace(), { ...shared, actionFile: checkout.path('compare/action.yml') });
    expect(compared, compared.stdout).toMatchObject({ exitCode: 0, warnings: [], outputs: { regressions: '0' } });
    expect(compared.summary).toContain('riscv64');
  });
});
