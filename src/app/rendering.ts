// The renderers that hosts use for their own channels: a terminal, a log, a job summary, a comment.
export { type Block, code, type Linker, message, paragraph } from '../report/document.js';
export { renderMarkdown } from '../report/markdown.js';
export { savingText } from '../report/sections/findings.js';
export { briefSummary, fullSummary } from '../report/summary.js';
export { inert, renderTerminal, wrap } from '../report/terminal.js';
