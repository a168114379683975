// Operations are coloured by family. A bar also carries its name, and sleeps and fixtures differ in pattern.
import type { Item } from './profile.js';

export const FAMILIES = {
  test: 'Test',
  failed: '✕ Failed or unfinished',
  fixture: 'Fixture or collection',
  start: 'run, start, up',
  exec: 'exec',
  stop: 'stop, rm, down',
  build: 'build, pull',
  other: 'Other call',
  sleep: 'Sleep',
  container: 'Container',
} as const;

export type Family = keyof typeof FAMILIES;

const BY_VERB: [Family, RegExp][] = [
  ['start', /^(?:compose )?(?:run|create|start|up|restart|wait)$/],
  ['exec', /exec$/],
  ['stop', /(?:stop|kill|rmi?|down|prune)$/],
  ['build', /(?:build|pull|push|load|save|import)$/],
];
const known = new Map<string, Family>();

export function familyOf({ kind, name, note }: Item): Family {
  if (kind === 'test' && /^(?:failed|unfinished)/.test(note)) return 'failed';
  if (kind !== 'call') return kind;
  if (!known.has(name)) known.set(name, BY_VERB.find(([, verbs]) => verbs.test(name))?.[0] ?? 'other');
  return known.get(name) ?? 'other';
}
