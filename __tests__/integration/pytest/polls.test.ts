import { expect, test } from 'vitest';
import { runCli } from '../../support/cli.js';
import { entryNamed } from '../../support/pytest.js';
import { needTool } from '../../support/tools.js';
import { createWorkspace } from '../../support/workspace.js';

const SUITE = `import asyncio
import time

def test_polls_once():
    answers = iter([False, True])
    while not next(answers):
        time.sleep(1.1)

def test_sleeps():
    time.sleep(1.1)

def test_guards():
    async def work():
        guard = asyncio.create_task(asyncio.sleep(30))
        await asyncio.sleep(0.01)
        guard.cancel()
    asyncio.run(work())
`;

test('neither a poll that sleeps once nor a cancelled guard is a fixed sleep', async (context) => {
  const command = [needTool('python', context), '-m', 'pytest', '-q'];
  const { profile } = await runCli(createWorkspace({ 'test_waits.py': SUITE }), ['run', '--', ...command]);
  const fixed = profile.findings.filter(({ rule }) => rule === 'fixed-sleep');
  expect(fixed).toMatchObject([{ location: 'test_waits.py:10' }]);
  expect(entryNamed(profile, 'test_polls_once').sleeps).toMatchObject([{ polling: true }]);
  expect(entryNamed(profile, 'test_guards').sleeps).toMatchObject([{ caller: 'test_waits.py:15' }]);
});
