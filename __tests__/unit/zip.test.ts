import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fileInZip } from '../../src/action/github/zip.js';

const CONTENT = Buffer.from('profile '.repeat(100));

function zip(level: 0 | 6): Buffer {
  const padded = { comment: 'a comment', extra: { 7: new Uint8Array(5) } };
  return Buffer.from(zipSync({ 'other/wanted': Buffer.from('other'), wanted: CONTENT }, { level, ...padded }));
}

test.for([0, 6] as const)('reads the one file at level %i', async (level) => {
  expect(await fileInZip(zip(level), 'wanted', 800)).toEqual(CONTENT);
  expect(await fileInZip(zip(level), 'missing', 800)).toBeUndefined();
});

test('stops one byte past the limit', async () => {
  await expect(fileInZip(zip(6), 'wanted', 799)).rejects.toThrow('larger than the limit');
});

test('a damaged archive gives no more than the limit, or a plain refusal', async () => {
  const whole = zip(6);
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1 });
  const property = fc.asyncProperty(damage, async (bytes) => {
    const damaged = Buffer.from(whole);
    for (const [index, value] of bytes) damaged[index] = value;
    await fileInZip(damaged, 'wanted', 800).then(
      (file) => expect(file?.length ?? 0).toBeLessThanOrEqual(800),
      (error: unknown) => expect(String(error)).toMatch(/is corrupt|larger than the limit/),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
