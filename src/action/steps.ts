// All that the entry loads late. It is one module, so that the bundle holds the shared packages once.
export { compare } from './compare/main.js';
export { main, post, report } from './main.js';
