// The bundle's entry. `dist/action/main.js` and its siblings each call one of these.
export { main, post } from './main.js';
