// One file out of an untrusted zip, in memory, so no name in it is ever a path. It stops at a limit whatever size the
// archive claims.
import { promisify } from 'node:util';
import { inflateRaw } from 'node:zlib';
import { formatMebibytes } from '../../model/text.js';

const END_OF_DIRECTORY = Buffer.from('PK\x05\x06', 'latin1');
const DIRECTORY_ENTRY = 0x02014b50;
const STORED = 0;

export function tooLarge(limit: number): Error {
  return new Error(`it is larger than the limit of ${formatMebibytes(limit)}`);
}

/** The offsets are those of the central directory and the local header in PKWARE's APPNOTE. */
function entryNamed(zip: Buffer, name: string): { method: number; data: Buffer } | undefined {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new Error('no directory');
  for (let at = zip.readUInt32LE(end + 16); at < end;) {
    if (zip.readUInt32LE(at) !== DIRECTORY_ENTRY) throw new Error('no entry');
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    if (zip.toString('utf8', at + 46, nameEnd) === name) {
      const header = zip.readUInt32LE(at + 42);
      const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
      return { method: zip.readUInt16LE(at + 10), data: zip.subarray(start, start + zip.readUInt32LE(at + 20)) };
    }
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  return undefined;
}

export async function fileInZip(zip: Buffer, name: string, maxBytes: number): Promise<Buffer | undefined> {
  try {
    const entry = entryNamed(zip, name);
    if (!entry || entry.method === STORED) return entry?.data;
    return await promisify(inflateRaw)(entry.data, { maxOutputLength: maxBytes });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(maxBytes);
    throw new Error('its archive is corrupt', { cause: error });
  }
}
