import { jobPost } from './index.js';

await jobPost();
