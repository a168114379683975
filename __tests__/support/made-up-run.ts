// Profiles of runs that are too large or too odd to record.
import { createHash } from 'node:crypto';
import type { Span } from '../../src/model/profile.js';

const RUN_ID = 'made-up';

type Timed = Record<string, unknown> & { start_s?: number; duration_s: number };

/** A test as it is published. */
export type MadeUpTest = Record<string, unknown> & { name: string; spans?: Span[]; calls?: Timed[]; sleeps?: Timed[] };

/** The text of a docker-test-profile.json. */
export function runOf(tests: readonly MadeUpTest[]): string {
  const ends = tests
    .flatMap(({ spans = [], calls = [], sleeps = [] }) => [...spans, ...calls, ...sleeps])
    .map(({ start_s = 0, duration_s }) => start_s + duration_s);
  const elapsed_s = ends.reduce((latest, end) => Math.max(latest, end), 0);
  return JSON.stringify({
    format_version: 1,
    run: { id: RUN_ID, arch: 'amd64', command: 'pytest', exit_code: 0, signal: null, elapsed_s, recorders: ['cli'] },
    tests: tests.map((test) => ({ run_id: RUN_ID, outcome: 'passed', calls: [], sleeps: [], ...test })),
    shared: [],
    containers: [],
    problems: [],
  });
}

export function timedCall(argv: string, start_s: number, duration_s: number) {
  return { type: 'docker', argv, operation: argv.split(' ')[1] ?? '', returncode: 0, start_s, duration_s };
}

/** Bytes that do not compress, and are the same every time. */
export function noise(seed: string, length: number): Buffer {
  return createHash('shake256', { outputLength: length }).update(seed).digest();
}

export interface Shape {
  tests: number;
  callsEach: number;
  workers: number;
  nameOf?: (test: number) => string;
  commandOf?: (test: number, call: number) => string;
}

function usualName(test: number): string {
  return `tests/orders/test_part_${test % 97}.py::test_order_is_stored[case-${test}]`;
}

/** No two are alike: each test has its own container, and each call its own order. */
function usualCommand(test: number, call: number): string {
  const container = noise(`container ${test}`, 32).toString('hex');
  // In hex it would be masked as a key, and the calls would be alike.
  const order = noise(`order ${test} ${call}`, 8).readBigUInt64LE();
  if (call === 0) return `docker run --detach --name shop-${order} --network shop_default shop:${test}`;
  if (call % 10 === 9) return `docker cp ${container}:/var/lib/shop/orders/${order}.json build/orders`;
  return `docker exec ${container} curl --silent --fail http://127.0.0.1:8080/orders/${order}?item=${call}`;
}

/** Each worker runs its tests one after another, and a test's calls one after another. */
export function largeRun({
  tests,
  callsEach,
  workers,
  nameOf = usualName,
  commandOf = usualCommand,
}: Shape): MadeUpTest[] {
  const clocks = new Array<number>(workers).fill(1);
  return Array.from({ length: tests }, (_, test) => {
    const start_s = clocks[test % workers] ?? 0;
    let now = start_s + 0.01;
    const calls = [...noise(`durations ${test}`, callsEach)].map((byte, call) => {
      const made = timedCall(commandOf(test, call), now, (call === 0 ? 1 : 0.02) + byte / 1000);
      now += made.duration_s + 0.003;
      return { ...made, caller: `tests/orders/shop.py:${10 + (call % 40)}` };
    });
    clocks[test % workers] = now + 0.01;
    const outcome = test % 500 === 250 ? 'failed' : 'passed';
    const spans = [{ start_s, duration_s: now - start_s }];
    return { name: nameOf(test), worker: `gw${test % workers}`, outcome, spans, calls };
  });
}
