import fc from 'fast-check';
import { expect, test } from 'vitest';
import { largest } from '../../src/model/collections.js';
import { check } from './support/property.js';

test('the largest of few or many items are the start of a stable sort', () => {
  const values = fc.array(fc.integer({ min: -20, max: 20 }), { maxLength: 300, size: 'max' });
  check(
    fc.property(values, fc.constantFrom(0, 1, 7, 150, Infinity), (given, count) => {
      const items = given.map((value, index) => ({ value, index }));
      const sorted = items.toSorted((a, b) => b.value - a.value);
      expect(largest(items, count, ({ value }) => value)).toEqual(sorted.slice(0, count));
    }),
  );
});
