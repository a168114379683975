/** The result of `work`, or undefined if it throws. It is for work that may fail for reasons that need no telling. */
export function ignoreErrors<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
