// A shortcut for well-formed records of the plugin's files, which can hold a million. The schema judges all others.
import { parseOperation } from '../docker/command.js';
import { findDockerCommand } from '../docker/spawned-command.js';
import { LIMITS } from '../model/limits.js';
import type { Call, Sleep } from '../model/profile.js';

const CALL_KEYS = ['type', 'argv', 'duration_s', 'returncode'];
const SLEEP_KEYS = ['type', 'duration_s', 'caller'];
const COMMONEST = ['exec', 'run', 'inspect', 'rm', 'logs', 'stop', 'ps'].map((verb) => ({
  verb,
  start: `docker ${verb} `,
}));

export function isSeconds(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= LIMITS.seconds;
}

function hasOnly(keys: readonly string[], record: unknown): record is Record<string, unknown> {
  if (typeof record !== 'object' || record === null) return false;
  for (const key in record) if (!keys.includes(key)) return false;
  return true;
}

export function operationIn(argv: string): string {
  for (const { verb, start } of COMMONEST) if (argv.startsWith(start)) return verb;
  const words = argv.slice(0, LIMITS.commandLength).trim().split(/\s+/);
  return parseOperation(words[0] === 'docker' ? words : (findDockerCommand(words) ?? words));
}

export function plainCall(record: unknown): Call | undefined {
  if (!hasOnly(CALL_KEYS, record)) return undefined;
  const { argv, duration_s, returncode } = record;
  const isWellFormed =
    typeof argv === 'string' && isSeconds(duration_s) && typeof returncode === 'number' && Number.isInteger(returncode);
  return isWellFormed ? { type: 'docker', argv, operation: operationIn(argv), returncode, duration_s } : undefined;
}

export function plainSleep(record: unknown): Sleep | undefined {
  if (!hasOnly(SLEEP_KEYS, record)) return undefined;
  const { duration_s, caller } = record;
  return isSeconds(duration_s) && typeof caller === 'string' ? { type: 'sleep', duration_s, caller } : undefined;
}
