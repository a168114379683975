// A large suite's brief tests are recorded with less detail. What comes after them must lose nothing that is shown.
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/model/limits.js';
import { runCli } from '../../support/cli.js';
import { pytest } from '../../support/pytest.js';
import { VITEST } from '../../support/suites.js';
import { lacks } from '../../support/tools.js';
import { createWorkspace } from '../../support/workspace.js';

/** On a busy machine many are not brief, so there are far more than are kept in full. */
const BRIEF = LIMITS.briefTests.python * 6;

const PYTHON = `import time, pytest
@pytest.fixture
def quick():
    yield
@pytest.fixture
def computing():
    end = time.monotonic() + 0.05
    while time.monotonic() < end: pass
@pytest.fixture
def sleeping():
    time.sleep(0.05)
@pytest.mark.parametrize("n", range(${BRIEF}))
def test_brief(n, quick):
    assert n != ${BRIEF - 1}
def test_computes(computing): pass
def test_sleeps(sleeping): pass
`;

const JAVASCRIPT = `describe('many', () => {
  beforeEach(() => {});
  for (let n = 0; n < ${BRIEF}; n++) test('brief ' + n, () => { if (n === ${BRIEF - 1}) throw 'no'; });
  for (let n = 0; n < 5; n++) test('again ' + n, () => {});
});
describe('computes', () => {
  beforeEach(() => { for (const end = Date.now() + 51; Date.now() < end;); });
  test('it', () => {});
});
describe('sleeps', () => {
  beforeEach(() => new Promise((resolve) => setTimeout(resolve, 50)));
  test('it', () => {});
});
`;

interface Published {
  name: string;
  outcome: string;
  fixtures?: { name: string; elapsed_s: number }[];
  sleeps: { fixture?: string }[];
}

describe.skipIf(lacks('python'))('after very many brief tests', () => {
  it.for([
    {
      runner: 'pytest',
      kept: LIMITS.briefTests.python,
      command: () => pytest('test_many.py'),
      fixtures: ['sleeping', 'computing'],
    },
    {
      runner: 'vitest',
      kept: LIMITS.briefTests.vitest,
      command: () => [process.execPath, ...VITEST, '--globals'],
      fixtures: ['beforeEach', 'beforeEach'],
    },
  ])('$runner still has each test, its outcome, and the fixtures that matter', async ({ command, fixtures, kept }) => {
    const project = createWorkspace({ 'test_many.py': PYTHON, 'many.test.mjs': JAVASCRIPT });
    const tests = (await runCli(project, ['run', '--', ...command()])).profile.tests as unknown as Published[];
    const find = (word: string) => tests.find(({ name }) => name.includes(word));
    const brief = tests.filter(({ name }) => /brief\W\d/.test(name));

    expect(brief).toHaveLength(BRIEF);
    expect(brief.filter(({ outcome }) => outcome !== 'passed')).toMatchObject([
      { name: expect.stringContaining(String(BRIEF - 1)), outcome: 'failed' },
    ]);
    expect(brief.filter((test) => test.fixtures).length).toBeGreaterThanOrEqual(kept);
    expect(brief.filter((test) => test.fixtures === undefined).length).toBeGreaterThan(0);
    expect(find('sleeps')?.sleeps).toMatchObject([{ fixture: fixtures[0] }]);
    expect(find('computes')?.fixtures).toMatchObject([
      { name: fixtures[1], elapsed_s: expect.toSatisfy((seconds: number) => seconds >= 0.05) },
    ]);
  });
});
