// One file out of an untrusted zip, in memory, so no name in it is ever a path.
import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { formatMebibytes } from '../../model/text.js';

export function tooLarge(limit: number): Error {
  return new Error(`it is larger than the limit of ${formatMebibytes(limit)}`);
}

/** yauzl stops a file that unpacks to more than the size that the archive claims for it. */
export async function fileInZip(zip: Buffer, name: string, maxBytes: number): Promise<Buffer | undefined> {
  let size = 0;
  try {
    const archive = await fromBufferPromise(zip, { decodeStrings: false });
    for await (const entry of archive.eachEntry()) {
      if (entry.fileNameRaw.toString() !== name) continue;
      size = entry.uncompressedSize;
      if (size <= maxBytes) return await buffer(await archive.openReadStreamPromise(entry));
    }
  } catch (error) {
    throw new Error('its archive is corrupt', { cause: error });
  }
  if (size > maxBytes) throw tooLarge(maxBytes);
  return undefined;
}
