import test from 'node:test';
import { drain } from './worker.mjs';

test('archive', () => drain('archive', 6));
