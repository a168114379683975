import { expect, test } from 'vitest';
import { formatDuration, formatList, formatPercent, pluralize, quote, truncate } from '../../src/model/text.js';

test.each([
  [0, '0 s'],
  [0.0004, '<1 ms'],
  [0.42, '420 ms'],
  [0.9994, '999 ms'],
  [0.9995, '1.0 s'],
  [3.24, '3.2 s'],
  [59.94, '59.9 s'],
  [59.95, '1 min 00 s'],
  [119.6, '2 min 00 s'],
  [245, '4 min 05 s'],
  [3599.4, '59 min 59 s'],
  [3599.5, '1 h 00 min'],
  [7190, '2 h 00 min'],
])('%d seconds read %s', (seconds, text) => {
  expect(formatDuration(seconds)).toBe(text);
});

test('a small share does not read as none', () => {
  expect([0, 0.001, 0.005, 1].map(formatPercent)).toEqual(['0%', '<1%', '1%', '100%']);
});

test('counts are grouped and agree with their noun', () => {
  expect([0, 1, 1234567].map((count) => pluralize(count, 'call'))).toEqual(['0 calls', '1 call', '1,234,567 calls']);
});

test('lists read as a sentence', () => {
  expect([[], ['a'], ['a', 'b', 'c']].map((items) => formatList(items, 'or'))).toEqual(['', 'a', 'a, b or c']);
});

test('a cut never splits a character', () => {
  expect([3, 4, 5].map((length) => truncate('a🐳bc', length))).toEqual(['a…', 'a🐳…', 'a🐳bc']);
});

test('quoted text cannot end its quotation', () => {
  expect(['a`b', ''].map(quote)).toEqual(["`a'b`", '` `']);
});
