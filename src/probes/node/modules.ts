// Sees CommonJS modules as Node loads them.
import Module from 'node:module';
import { ignoreErrors } from './journal.js';
import { wrap } from './wrap.js';

interface Loaded {
  exports: unknown;
}

/**
 * Not through `Module._load`: a frame of ours between a package and its `require` makes Node print the deprecation
 * warnings that it keeps quiet for packages.
 */
export function afterLoading(path: RegExp, visit: (module: Loaded) => void): void {
  wrap(Module.prototype as unknown as { load: unknown }, 'load', (callThrough, [file], module) => {
    const result = callThrough();
    if (typeof file === 'string' && path.test(file)) ignoreErrors(() => visit(module as Loaded));
    return result;
  });
}
