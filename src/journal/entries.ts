// The tests and shared entries of one run, made when first asked for.
import { groupBy } from '../model/collections.js';
import type { Entry, Phase } from '../model/profile.js';

/** Whom a call or sleep is charged to. */
export interface Owner {
  entry: Entry;
  phase?: Phase | undefined;
  fixture?: string | undefined;
  /** The end of the phase, if known. What goes on after it was not waited for. */
  until?: number | undefined;
  /** The tests that were running, where `entry` takes the charge because any of them could be the owner. */
  among?: readonly Owner[] | undefined;
}

/** Says of each test that could be the owner that its own calls, or sleeps, are not all known. */
export function markConcurrent({ among = [] }: Owner, kind: 'calls' | 'sleeps'): void {
  for (const { entry } of among) {
    if (!entry[`${kind}_measured`]) continue;
    entry[`${kind}_measured`] = false;
    entry[`${kind}_gap`] = 'concurrent';
  }
}

export type EntryHead = Pick<Entry, 'name' | 'sleeps_measured'> & Partial<Entry>;

export class Entries {
  private readonly byKey = new Map<string, Entry>();

  constructor(
    private readonly runId: string,
    private readonly callsMeasured: boolean,
  ) {}

  find(key: string): Entry | undefined {
    return this.byKey.get(key);
  }

  get(key: string, head: EntryHead): Entry {
    let entry = this.byKey.get(key);
    if (!entry) {
      entry = { ...head, run_id: this.runId, calls_measured: this.callsMeasured, calls: [], sleeps: [] };
      this.byKey.set(key, entry);
    }
    return entry;
  }

  /** Attempts are numbered in the order in which they started. */
  tests(): Entry[] {
    const startOf = (test: Entry): number => test.spans?.[0]?.start_s ?? test.calls[0]?.start_s ?? 0;
    const tests = [...this.byKey.values()].filter((entry) => !entry.kind).sort((a, b) => startOf(a) - startOf(b));
    for (const attempts of groupBy(tests, (test) => test.name).values()) {
      for (const [index, test] of attempts.entries()) test.attempt = index + 1;
    }
    return tests;
  }

  shared(): Entry[] {
    return [...this.byKey.values()].filter(
      (entry) => entry.kind && (entry.spans ?? entry.calls[0] ?? entry.sleeps[0]) !== undefined,
    );
  }
}
