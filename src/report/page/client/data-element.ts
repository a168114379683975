import { GZIPPED, type PageData } from '../data.js';
import { byId } from './dom.js';

function unzipped(base64: string): Promise<string> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
}

export async function readData(): Promise<PageData> {
  const { type, text } = byId('data', HTMLScriptElement);
  // The data was written with this script, by the same release.
  return JSON.parse(type === GZIPPED ? await unzipped(text) : text) as PageData;
}
