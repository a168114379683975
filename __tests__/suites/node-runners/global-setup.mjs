import { createRequire } from 'node:module';

// vitest reads this file as an ES module, whatever its name.
export default createRequire(import.meta.url)('./global-setup.cjs');
