import fc from 'fast-check';
import { expect, test } from 'vitest';
import { busyTime, contains, IntervalIndex, peakOverlap, toIntervals, union } from '../../src/model/intervals.js';
import { check } from './support/property.js';

const interval = fc.tuple(fc.nat(30), fc.nat(15)).map(([start, length]) => ({ start, end: start + length }));
const intervals = fc.array(interval, { maxLength: 30, size: 'max' });

test('busy time and peak overlap agree with counting second by second', () => {
  check(
    fc.property(intervals, (items) => {
      const open = Array.from(
        { length: 50 },
        (_, second) => items.filter((item) => contains(item, second + 0.5)).length,
      );
      expect(busyTime(items)).toBe(open.filter(Boolean).length);
      expect(peakOverlap(items)).toBe(Math.max(...open));
    }),
  );
});

test('a union is sorted and disjoint, and leaves its input alone', () => {
  check(
    fc.property(intervals, (items) => {
      const before = structuredClone(items);
      const edges = union(items).flatMap(({ start, end }) => [start, end + 0.5]);
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      expect(items).toEqual(before);
    }),
  );
});

test('the index finds what a plain filter finds, latest start first', () => {
  const endless = fc.nat(30).map((start) => ({ start, end: Infinity }));
  check(
    fc.property(intervals, fc.array(endless, { maxLength: 2 }), interval, (ended, open, query) => {
      const index = new IntervalIndex([...ended, ...open]);
      const latestFirst = [...ended, ...open].sort((a, b) => a.start - b.start).reverse();
      expect(index.overlapping(query)).toEqual(
        latestFirst.filter(({ start, end }) => start <= query.end && end >= query.start),
      );
      expect(index.at(query.start)).toEqual(latestFirst.filter((item) => contains(item, query.start)));
    }),
  );
});

test('what has no start time has no interval', () => {
  expect(toIntervals([{ duration_s: 1 }, { start_s: 0, duration_s: 2 }])).toEqual([{ start: 0, end: 2 }]);
});
