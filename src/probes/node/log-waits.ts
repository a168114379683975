// Testcontainers leaves its request for the logs open once the line that it waits for has come. So the relay cannot
// tell when that wait ends, and it is timed here.
import { AsyncContext } from './async-context.js';
import { ignoreErrors, type Journal } from './journal.js';
import { afterLoading } from './modules.js';
import type { JestRuntime } from './sdk-sites.js';
import { wrap } from './wrap.js';

const aliases = new AsyncContext<string>();
const followed = new WeakSet<object>();

/** The name that the journal has for a request that is made now, if Testcontainers is waiting for a log line. */
export function findLogWait(): string | undefined {
  return aliases.getStore();
}

function follow(exports: unknown, journal: Journal): void {
  const { prototype } = (exports as { LogWaitStrategy: { prototype: { waitUntilReady: unknown } } }).LogWaitStrategy;
  if (followed.has(prototype)) return;
  followed.add(prototype);
  wrap(prototype, 'waitUntilReady', (callThrough) => {
    const alias = journal.newId();
    const id = journal.wait(alias);
    return (aliases.run(alias, callThrough) as Promise<unknown>).finally(() => journal.end(id));
  });
}

export function followLogWaits(journal: Journal): void {
  afterLoading(/\/testcontainers\/.*\/log-wait-strategy\.js$/, ({ exports }) => follow(exports, journal));
}

export function followLogWaitsInJest(runtime: JestRuntime, journal: Journal): void {
  wrap(runtime, 'requireModule', (callThrough, [, wanted]) => {
    const exports = callThrough();
    if (wanted === './log-wait-strategy') ignoreErrors(() => follow(exports, journal));
    return exports;
  });
}
