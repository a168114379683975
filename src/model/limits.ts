const MIB = 1024 * 1024;

/** Set well above real use. Past one, that input is refused or cut and the rest is reported. */
export const LIMITS = {
  fileBytes: 256 * MIB,
  valuesInFile: 20_000_000,
  xmlElements: 2_000_000,
  xmlDepth: 100,
  files: 10_000,
  /** The files and folders that a search of a project looks at. */
  searchedNames: 500_000,
  /** The files that the search for our variables' names reads, and their size added up. */
  searchedFiles: 50_000,
  searchedBytes: 256 * MIB,
  /** The runs of programs that are told apart, on the host and in each container. Later ones count as their starter. */
  programs: 20_000,
  /** A quicker fixture or hook counts as its test's own code. A large suite has millions of them. */
  briefSeconds: 0.001,
  /** The tests of one process that have no longer part, and whose phases and fixtures are still recorded. */
  briefTests: { python: 100, vitest: 20 },
  commandLength: 4096,
  nameLength: 4096,
  /** A year. */
  seconds: 366 * 24 * 3600,
  downloadBytes: 32 * MIB,
} as const;
