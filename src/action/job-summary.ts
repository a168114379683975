import { appendFileSync, statSync, truncateSync } from 'node:fs';
import type { Block, Linker } from '../report/document.js';
import { renderMarkdown } from '../report/markdown.js';

/** Past this GitHub drops the whole summary. It is shared with what the suite wrote there. */
const STEP_SUMMARY_BYTES = 1024 * 1024;
const SEPARATOR = '\n\n';

/** Where ours starts, where it ended, and its blocks as JSON. */
let written: { start: number; end: number; blocks: Set<string> } | undefined;

/** A second call replaces what the first wrote. The summary is written before the upload, and its links after. */
export function writeJobSummary(blocks: readonly Block[], link?: Linker): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) throw new Error('GITHUB_STEP_SUMMARY is not set');
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  // If a process that the suite left behind has written since, its text must stay, so only what is new is added.
  const replaced = written?.end === size ? written : undefined;
  const due = replaced ? blocks : blocks.filter((block) => !written?.blocks.has(JSON.stringify(block)));
  if (due.length === 0) return;
  const start = replaced?.start ?? size;
  const markdown = renderMarkdown(due, { link, maxBytes: STEP_SUMMARY_BYTES - start - SEPARATOR.length });
  if (markdown === '') throw new Error('the suite has used up the 1 MiB that a step may write');
  if (replaced) truncateSync(file, start);
  const text = (start > 0 ? SEPARATOR : '') + markdown;
  appendFileSync(file, text);
  written = {
    start,
    end: start + Buffer.byteLength(text),
    blocks: new Set(blocks.map((block) => JSON.stringify(block))),
  };
}
