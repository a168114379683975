// The bundle's entry. `dist/action/main.js` and its siblings each call one of these.
export { compare } from './compare/main.js';
export { jobMain, jobPost } from './job/main.js';
export { main, post } from './main.js';
