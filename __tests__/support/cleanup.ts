import { afterAll, onTestFinished } from 'vitest';

type Cleanup = () => void | Promise<void>;

const fileCleanups: Cleanup[] = [];

afterAll(async () => {
  for (const cleanup of fileCleanups.reverse()) await cleanup();
});

/** Runs `cleanup` after the current test or, when called from `beforeAll`, after the file. Last in, first out. */
export function cleanUpLater(cleanup: Cleanup): void {
  try {
    onTestFinished(cleanup);
  } catch {
    // vitest has no public way to ask whether a test is running.
    fileCleanups.push(cleanup);
  }
}
