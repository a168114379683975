// How the page draws each span. A bar also carries its name, and some differ in pattern, so colour is never the only cue.
import type { Bar } from '../../analysis/lanes.js';
import { does, type Effect } from '../../docker/operations.js';
import { byKind, KINDS, type Look } from '../../model/kinds.js';

/** In the order of the legend. */
export const LOOKS = {
  test: { label: 'Test', colours: ['#cfd9e6', '#36465c'] },
  failed: { label: '✕ Failed or unfinished', colours: ['#ffb3b0', '#a12d2b'] },
  fixture: { label: 'Fixture or collection', colours: ['#eceff3', '#242c37'], pattern: 'outlined' },
  start: { label: 'run, start, up', colours: ['#8fc3ff', '#1c5bb8'] },
  exec: { label: 'exec', colours: ['#8fdcb0', '#1a6f43'] },
  stop: { label: 'stop, rm, down', colours: ['#ffb77c', '#99490d'] },
  image: { label: 'build, pull', colours: ['#d2b8ff', '#6540b5'] },
  ...byKind((kind) => KINDS[kind].look),
  startup: { label: 'Waiting for a start', colours: ['#d6e8ff', '#143a72'], pattern: 'outlined' },
  commands: { label: "A container's own work", colours: ['#d5f3e1', '#12462c'], pattern: 'outlined' },
  shutdown: { label: 'Waiting for a stop', colours: ['#ffe3cc', '#62300a'], pattern: 'outlined' },
  container: { label: 'Container', colours: ['#b8e6ea', '#12565e'] },
} satisfies Record<string, Look>;

type LookName = keyof typeof LOOKS;

const BY_EFFECT: [LookName, Effect[]][] = [
  ['start', ['creates', 'starts', 'waits']],
  ['exec', ['execs']],
  ['stop', ['stops', 'kills', 'removes']],
  ['image', ['builds', 'pulls', 'transfers']],
];

export function chooseLook({ kind, name, entry, cause }: Bar): LookName {
  if (kind === 'stage') return cause === 'startup' || cause === 'shutdown' ? cause : 'commands';
  if (kind === 'test' && (entry?.outcome === 'failed' || entry?.outcome === 'unfinished')) return 'failed';
  return kind === 'call' ? (BY_EFFECT.find(([, effects]) => does(name, ...effects))?.[0] ?? kind) : kind;
}
