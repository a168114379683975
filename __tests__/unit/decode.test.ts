import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseJson, UnreadableFile } from '../../src/formats/decode.js';
import { LIMITS } from '../../src/model/limits.js';
import { merge } from '../../src/model/merge.js';
import { read, sampleFile, written } from './support/profiles.js';
import { check } from './support/property.js';

const SAMPLE = sampleFile('with-sleeps', 'docker-test-profile-777.json').replace('test_popen', 'test_größe_🐳');
const BOM = '\ufeff';

function causeOf(content: string | Uint8Array): string | undefined {
  try {
    written(merge([read(content)]));
    return undefined;
  } catch (error) {
    if (error instanceof UnreadableFile) return error.message;
    throw error;
  }
}

test.each([
  ['a BOM', BOM + SAMPLE],
  ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
  ['UTF-16 LE', Buffer.from(BOM + SAMPLE, 'utf16le')],
  ['UTF-16 BE', Buffer.from(BOM + SAMPLE, 'utf16le').swap16()],
])('a file with %s reads as a clean one', (_, content) => {
  expect(read(content)).toEqual(read(SAMPLE));
});

describe('a refusal names its cause', () => {
  test.each([
    ['', 'it is empty'],
    [`${BOM} \r\n`, 'it is empty'],
    ['PK\x03\x04', 'it is not JSON'],
    ['\0\0\0\0', 'it is not JSON'],
    ['<html>', 'it is not JSON'],
    ['{"tests": [{"name": "a', 'it is cut off: the JSON ends early'],
    ['{"tests": []}\n\n{"tests": []}', 'it is not valid JSON (line 3)'],
    ['{"name": "a-package"}', 'it is JSON, but not a profile: it has no `tests` list'],
    ['[]', 'it is JSON, but not a profile: it has no `tests` list'],
    ['{"tests": [{"nodeid": "a"}]}', 'it is JSON, but not a profile: none of its `tests` has a `name` and `calls`'],
    ['{"format_version": "1", "tests": []}', 'its `format_version` is not a number'],
    ['{"format_version": 2}', 'its format version 2 is newer than this release reads (1); update docker-test-profile'],
  ])('%j', (content, cause) => {
    expect(causeOf(content)).toBe(cause);
  });

  test('wherever the file was cut', () => {
    const whole = SAMPLE.trimEnd();
    const causes = Array.from({ length: whole.length - 1 }, (_, index) => causeOf(whole.slice(0, index + 1)));
    expect(new Set(causes)).toEqual(new Set(['it is cut off: the JSON ends early']));
  });

  test('and never quotes the file', () => {
    expect(causeOf('{"tests": hunter2}')).toMatch(/^it is not valid JSON( \(line 1\))?$/);
  });
});

describe('limits', () => {
  test('leave a file that only nests deeply to be refused as no profile', () => {
    expect(causeOf('['.repeat(200_000) + ']'.repeat(200_000))).toMatch(/not a profile/);
  });

  test('on the number of values', () => {
    expect(causeOf(`[${'{},'.repeat(LIMITS.valuesInFile / 2)}{}]`)).toMatch(/more than the limit of [\d,]+ values/);
  });
});

test("Python's bare NaN and Infinity become text, and text that holds them stays as it is", () => {
  const texts = ['\\', '" NaN', 'NaN'];
  expect(parseJson(`[NaN, ${JSON.stringify(texts)},\n-Infinity]`)).toEqual(['NaN', texts, '-Infinity']);
});

describe('a file is read or refused, and never crashes the reader', () => {
  const expectNoCrash = (content: string | Uint8Array): void => {
    expect(() => causeOf(content)).not.toThrow();
  };

  test('any bytes', () => {
    check(fc.property(fc.uint8Array(), expectNoCrash));
  });

  test('a sample with some bytes changed', () => {
    check(
      fc.property(fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 }), (changes) => {
        const bytes = Buffer.from(SAMPLE);
        for (const [index, byte] of changes) bytes[index % bytes.length] = byte;
        expectNoCrash(bytes);
      }),
    );
  });

  test('our own file with any value in any place', () => {
    const ours = written(read(SAMPLE));
    check(
      fc.property(fc.nat(150), fc.jsonValue({ maxDepth: 2 }), (place, replacement) => {
        let seen = 0;
        expectNoCrash(
          JSON.stringify(JSON.parse(ours), (_, value: unknown) => (seen++ === place ? replacement : value)),
        );
      }),
    );
  });
});
