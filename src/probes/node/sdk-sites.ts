// dockerode and Testcontainers send a request after the stack that asked for it is gone. This takes the call site
// where they let go of the stack, and carries it to the request.
import { AsyncContext } from './async-context.js';
import { callSite, type Site } from './call-site.js';
import { ignoreErrors } from './journal.js';
import { afterLoading } from './modules.js';
import { wrap } from './wrap.js';

/** jest's own module loader. */
export interface JestRuntime {
  requireModule: unknown;
}

const SDK_ENTRY_POINTS = [
  { name: 'docker-modem', file: /\/docker-modem\/lib\/modem\.js$/, methods: ['dial'] },
  { name: 'dockerode', file: /\/dockerode\/lib\/docker\.js$/, methods: ['run', 'buildImage'] },
  // Testcontainers stops a container, and looks for an image, under a lock.
  { name: 'async-lock', file: /\/async-lock\/lib\/index\.js$/, methods: ['acquire'] },
];

const carried = new AsyncContext<Site>();
const followed = new WeakSet<object>();

export function siteOrCarried(): Site {
  const site = callSite();
  const earlier = site.caller === undefined ? carried.getStore() : undefined;
  return earlier ? { ...site, caller: earlier.caller, origin: earlier.origin } : site;
}

function carryThrough(exports: unknown, methods: readonly string[]): void {
  const { prototype } = exports as { prototype: Record<string, unknown> };
  if (followed.has(prototype)) return;
  followed.add(prototype);
  for (const method of methods) {
    wrap(prototype, method, (callThrough) => carried.run(ignoreErrors(siteOrCarried), callThrough));
  }
}

export function carrySdkSites(): void {
  for (const { file, methods } of SDK_ENTRY_POINTS) afterLoading(file, ({ exports }) => carryThrough(exports, methods));
}

export function carrySdkSitesInJest(runtime: JestRuntime): void {
  wrap(runtime, 'requireModule', (callThrough, [, wanted]) => {
    const exports = callThrough();
    const stop = SDK_ENTRY_POINTS.find(({ name }) => name === wanted);
    if (stop) ignoreErrors(() => carryThrough(exports, stop.methods));
    return exports;
  });
}
