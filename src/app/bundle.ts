import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as v from 'valibot';

/** `dist/`: this code runs from a bundle one folder below it. ncc would rewrite a `new URL(..., import.meta.url)`. */
export function bundleDirectory(): string {
  const parent = dirname(dirname(fileURLToPath(import.meta.url)));
  // Run from the source, as with tsx, it uses the last bundle's probes and page.
  return basename(parent) === 'src' ? join(parent, '../dist') : parent;
}

export function readBundled(name: string): string {
  return readFileSync(join(bundleDirectory(), name), 'utf8');
}

export function version(): string {
  return v.parse(v.object({ version: v.string() }), JSON.parse(readBundled('package.json'))).version;
}
