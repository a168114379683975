import { expect, it } from 'vitest';
import { command, ended, fixture, hooked, type Lines, nap, publishRun, span } from '../support/journals.js';

const ID = 'hooked:attempt';
const PLACE = { file: '/repo/test_a.py', location: '/repo/test_a.py:3' };
/** Fixture `b` asks for `c` in its own body, and the runner takes half a millisecond after `a`. */
const PARTS = [
  ['setup', undefined, 1, 2],
  ['setup', 'a', 1.125, 1.25],
  ['setup', 'b', 1.2505, 1.75],
  ['setup', 'c', 1.5, 1.625],
  ['call', undefined, 2.25, 4],
  ['teardown', undefined, 4.25, 5],
  ['teardown', 'a', 4.5, 4.75],
] as const;

const start = span('test_a', 1, undefined, { id: ID, attempt: undefined, held: true, ...PLACE });
const written = [
  PARTS.map(([phase, name, from, to]) =>
    name
      ? fixture(name, 'function', from, to, { phase })
      : span('test_a', from, to, { phase, attempt: ID, ending: {}, ...PLACE }),
  ),
  ended(ID, 5.5, { outcome: 'failed' }),
];
const held = ended(ID, 5.5, {
  outcome: 'failed',
  spans: PARTS.map(([phase, name]) => (name ? `${phase} ${name}` : phase)),
  us: PARTS.flatMap(([, , from, to]) => [from, to].map((time) => Math.round((time - 1) * 1e6))),
});

function publish(...lines: Lines[]) {
  return publishRun(
    6,
    hooked('pytest'),
    fixture('database', 'session', 0.5, 0.9),
    fixture('late', 'module', 5.6, 5.7),
    lines,
  );
}

it('publishes a held attempt as it does one whose spans have lines of their own', () => {
  expect(publish(written).tests).toMatchObject([{ name: 'test_a', outcome: 'failed' }]);
  expect(publish(start, held)).toEqual(publish(written));
});

it('publishes a released attempt the same too', () => {
  expect(publish(start, written, nap(3, 3.5))).toEqual(publish(written, nap(3, 3.5)));
});

it.each([
  [1.55, { phase: 'setup', fixture: 'c' }],
  [1.7, { phase: 'setup', fixture: 'b' }],
  [3, { phase: 'call' }],
])('finds the part of a held attempt for a call at %d s that the hook did not see', (time, part) => {
  const call = command('docker ps', time, time + 0.01);
  expect(publish(start, held, call).tests).toMatchObject([{ calls: [part] }]);
  expect(publish(start, held, call)).toEqual(publish(written, call));
});

it('keeps a held attempt whose process died, until that death', () => {
  expect(publish(start, ended('hooked:', 3)).tests).toMatchObject([{ outcome: 'unfinished', elapsed_s: 2 }]);
});
