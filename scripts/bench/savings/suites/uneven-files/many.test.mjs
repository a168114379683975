import test from 'node:test';
import { drain } from './worker.mjs';

// This file is the slower one before the fix, and the faster one after it.
for (const queue of ['mail', 'print', 'audit', 'billing']) test(queue, () => drain(queue, 0.1));
