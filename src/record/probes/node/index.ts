// The Node recorder, preloaded through NODE_OPTIONS into every Node process of the suite.
import type { HookSettings } from '../../hook-settings.js';
import { tagApiRequests } from './api-tags.js';
import { followJest } from './jest.js';
import { harmless, Journal } from './journal.js';
import { followNodeTest } from './node-test.js';
import { recordSleeps } from './sleeps.js';
import { recordSpawns } from './spawns.js';
import { followVitest } from './vitest.js';

export function install(settings: HookSettings): void {
  const journal = new Journal(settings);
  for (const hook of [recordSpawns, recordSleeps, tagApiRequests, followNodeTest, followJest, followVitest]) {
    harmless(() => hook(journal));
  }
}
