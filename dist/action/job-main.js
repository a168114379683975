import { jobMain } from './index.js';

await jobMain();
