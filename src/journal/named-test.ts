// The test that a command's environment names.
import type { Phase } from '../model/profile.js';
import type { Journal } from './journal.js';

export interface NamedTest {
  name: string;
  runner: 'pytest' | 'bats' | 'other';
  phase?: Phase | undefined;
  file?: string | undefined;
}

/** bats encodes a description as a function name: `test_a-2d_b` is "a- b". */
function batsDescription(functionName: string): string {
  const encoded = functionName
    .replace(/^test_/, '')
    .replaceAll('_', ' ')
    .replaceAll('-', '%');
  try {
    return decodeURIComponent(encoded);
  } catch {
    return functionName;
  }
}

export function findNamedTest(env: Readonly<Record<string, string>>, journal: Journal): NamedTest | undefined {
  if (env.PYTEST_CURRENT_TEST) {
    const [, name = env.PYTEST_CURRENT_TEST, phase] =
      /^(.*) \((setup|call|teardown)\)$/s.exec(env.PYTEST_CURRENT_TEST) ?? [];
    return { name, runner: 'pytest', phase: phase as Phase | undefined };
  }
  if (env.BATS_TEST_NAME) {
    const file = journal.path(env.BATS_TEST_FILENAME);
    const description = env.BATS_TEST_DESCRIPTION ?? batsDescription(env.BATS_TEST_NAME);
    return { name: file ? `${file}::${description}` : description, runner: 'bats', file };
  }
  return env.DOCKER_TEST_NAME ? { name: env.DOCKER_TEST_NAME, runner: 'other' } : undefined;
}
