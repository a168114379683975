import { configDefaults, defineConfig } from 'vitest/config';

// These hold other runners' suites, which our tests profile.
const exclude = [...configDefaults.exclude, '**/fixtures/**', '**/suites/**'];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['__tests__/unit/**/*.test.ts'],
          exclude,
          testTimeout: 30_000,
          maxWorkers: '100%',
        },
      },
      {
        test: {
          name: 'integration',
          include: ['__tests__/integration/**/*.test.ts'],
          exclude,
          testTimeout: 180_000,
          hookTimeout: 180_000,
          // These tests measure time, so they run after the unit tests and only two at once.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
