// The test runners that no hook follows, and whose tests come from result files.
import type { TestRunner } from './runner.js';

export const UNHOOKED_RUNNERS: readonly TestRunner[] = [
  {
    name: 'go',
    programs: ['go', 'gotestsum'],
    measures: ['call'],
    variables: [],
    ownPackages: [],
    waysToShare: { process: 'in `TestMain`' },
  },
];
