import { appendFileSync, statSync } from 'node:fs';
import { type Block, type Linker, renderMarkdown } from '../app/rendering.js';

/** Past this GitHub drops the whole summary. It is shared with what the suite wrote there. */
const STEP_SUMMARY_BYTES = 1024 * 1024;
/** For the line breaks in front, and for links added after the upload. */
const RESERVE_BYTES = 2048;

function append(blocks: readonly Block[], reserve: number, link?: Linker): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) throw new Error('GITHUB_STEP_SUMMARY is not set');
  const used = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const markdown = renderMarkdown(blocks, { link, maxBytes: STEP_SUMMARY_BYTES - used - reserve });
  if (markdown === '') throw new Error('the suite has used up the 1 MiB that a step may write');
  appendFileSync(file, (used > 0 ? '\n\n' : '') + markdown);
}

export function writeJobSummary(blocks: readonly Block[], link?: Linker): void {
  append(blocks, RESERVE_BYTES, link);
}

export function addToJobSummary(blocks: readonly Block[]): void {
  append(blocks, 2);
}
