// The test runners that the Node hook follows.
import type { TestRunner } from './runner.js';

const IN_NODE = {
  hook: 'node',
  measures: ['call'],
  namesWithoutFile: true,
  files: /\.[cm]?[jt]sx?$/,
  waysToShare: { file: 'in `beforeAll`', run: 'in `globalSetup`, and pass its address to the tests' },
} satisfies Partial<TestRunner>;

export const NODE_RUNNERS: readonly TestRunner[] = [
  { ...IN_NODE, name: 'vitest', variables: ['VITEST'], ownPackages: ['@?vitest', 'vite', 'vite-node', 'tinypool'] },
  { ...IN_NODE, name: 'jest', variables: ['JEST_WORKER_ID'], ownPackages: ['@?jest[\\w-]*'] },
  {
    ...IN_NODE,
    name: 'node:test',
    variables: ['NODE_TEST_CONTEXT'],
    ownPackages: [],
    waysToShare: { file: 'in `before`' },
  },
];
