import fs from 'node:fs';
import path from 'node:path';

/** The public keys of docker-test-profile.json, written out apart from src/ so that a renamed key fails a test. */
export interface ProfileFile extends OtherKeys {
  format_version: number;
  run: OtherKeys & {
    arch: string;
    command: string | null;
    exit_code: number | null;
    signal: string | null;
    elapsed_s: number | null;
  };
  summary: Totals & { total_tests: number; total_calls: number; total_sleeps: number; time_by_cause?: OtherKeys };
  job_steps?: (OtherKeys & { id: string; start_s: number; duration_s: number })[];
  tests: TestEntry[];
  shared: TestEntry[];
  containers: OtherKeys[];
  findings: (OtherKeys & { rule: string; saving_s: number | null })[];
  problems: unknown[];
}

export interface TestEntry extends Totals {
  name: string;
  call_count: number;
  sleep_count: number;
  elapsed_s?: number | null;
  attempt?: number;
  outcome?: string | null;
  calls: (Span & { argv: string; operation: string; returncode: number | null })[];
  sleeps: Span[];
}

interface Totals extends OtherKeys {
  total_docker_s: number;
  total_sleep_s: number;
  total_wall_s: number;
  by_subcommand: Record<string, OtherKeys>;
}

interface Span extends OtherKeys {
  type: string;
  duration_s: number;
  start_s?: number | null;
  phase?: string | null;
  fixture?: string | null;
  caller?: string | null;
}

type OtherKeys = Record<string, unknown>;

export interface WrittenProfile {
  /** docker-test-profile.json as the run left it. Reading this throws if there was none. */
  readonly profile: ProfileFile;
  hasProfile: boolean;
}

export function parseProfile(text: string): ProfileFile {
  return JSON.parse(text) as ProfileFile;
}

export function withProfile<Result extends { stdout: string; stderr: string }>(
  result: Result,
  directory: string,
): Result & WrittenProfile {
  const file = path.join(directory, 'docker-test-profile.json');
  const text = fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8') : undefined;
  let profile: ProfileFile | undefined;
  // Not enumerable, so that printing or matching a result does not trip over it.
  return Object.defineProperty({ ...result, hasProfile: text !== undefined }, 'profile', {
    get() {
      if (text === undefined) throw new Error(`${file} was not written:\n${result.stdout}${result.stderr}`);
      return (profile ??= parseProfile(text));
    },
  }) as Result & WrittenProfile;
}
