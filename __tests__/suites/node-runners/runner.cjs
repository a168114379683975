// One face for node:test, vitest and jest, so that all three run the same suite.
function fromNodeTest() {
  const { describe, it, before, after, beforeEach, afterEach, mock } = require('node:test');
  return {
    describe,
    it,
    beforeAll: before,
    afterAll: after,
    beforeEach,
    afterEach,
    describeConcurrent: (name, body) => describe(name, { concurrency: true }, () => body(it)),
    clock: {
      fake: () => mock.timers.enable({ apis: ['setTimeout'] }),
      advance: (ms) => mock.timers.tick(ms),
      restore: () => mock.timers.reset(),
    },
  };
}

function fromGlobals(timers) {
  const { describe, it, beforeAll, afterAll, beforeEach, afterEach } = globalThis;
  return {
    describe,
    it,
    beforeAll,
    afterAll,
    beforeEach,
    afterEach,
    describeConcurrent: (name, body) => describe(name, () => body(it.concurrent)),
    clock: { fake: timers.useFakeTimers, advance: timers.advanceTimersByTime, restore: timers.useRealTimers },
  };
}

/* global jest */
module.exports = process.env.NODE_TEST_CONTEXT ? fromNodeTest() : fromGlobals(globalThis.vi ?? jest);
