import { describe, expect, test } from 'vitest';
import { openSource } from '../../src/journal/source/index.js';

/** Asks about the line that is marked HERE. */
function loopAt(extension: string, source: string) {
  const line = source.split('\n').findIndex((text) => text.includes('HERE')) + 1;
  return openSource(() => source).findLoop(`/suite/file.${extension}:${line}`);
}

describe('the loop round a sleep in Python', () => {
  test.each([
    ['waiting', 'def wait():\n    while not ready():\n\n        time.sleep(1)  # HERE'],
    ['waiting', 'while not ready(): time.sleep(1)  # HERE'],
    ['waiting', 'for _ in range(9):\n  try:\n    get()\n    break\n  except OSError:\n    time.sleep(1)  # HERE'],
    ['waiting', 'while len(seen) < 3:\n    time.sleep(1)  # HERE'],
    ['waiting', 'while not ok and tries < 5:\n    tries += 1\n    ok = probe()\n    time.sleep(1)  # HERE'],
    ['waiting', 'for case in cases:\n  while not done(case):\n    time.sleep(1)  # HERE'],
    ['waiting', 'while not ready():\r\n\ttime.sleep(\r\n\t\t1,  # HERE\r\n\t)\r\n'],
    ['counting', 'for case in cases:\n    # the API must return 200, or break\n    time.sleep(10)  # HERE'],
    ['counting', 'for case in cases:\n    log("while we return")\n    time.sleep(1)  # HERE\nreturn 1'],
    ['counting', 'while jobs:\n    submit(jobs.pop())\n    time.sleep(10)  # HERE'],
    ['counting', 'while turn < 3:\n    time.sleep(1)  # HERE\n    turn += 1'],
    ['counting', 'for a in all:\n  def check(): return 1\n  for b in a:\n    break\n  time.sleep(1)  # HERE'],
    [undefined, 'def test_it():\n    wait(10)  # HERE'],
    [undefined, 'def test_it():\n    while busy():\n        pass\n    time.sleep(3)  # HERE'],
    [undefined, 'while True:\n    def later():\n        time.sleep(1)  # HERE'],
    [undefined, 'TEXT = """\nwhile True:\n"""\nif slow:\n    time.sleep(1)  # HERE'],
  ])('is %s in %j', (loop, source) => expect(loopAt('py', source)).toBe(loop));
});

describe('the loop round a sleep in JavaScript or TypeScript', () => {
  test.each([
    ['waiting', 'for (;;) {\nif (await ready()) return;\nawait sleep(900); // HERE\n}'],
    ['waiting', 'while (!(await ready<string>(a as B))) await sleep(900); // HERE'],
    ['waiting', 'do {\nawait new Promise((resolve) => {\nsetTimeout(resolve, 900); // HERE\n});\n} while (!up);'],
    ['waiting', 'for (let i = 0; i < 9 && !up; i++) {\nup = await probe();\nawait sleep(900); // HERE\n}'],
    ['counting', 'for (let i = 0; i < 9; i++) {\n// return early?\nawait sleep(900); // HERE\n}'],
    ['counting', 'for (const a of all) {\nswitch (a) { case 1: break; }\nawait sleep(900); // HERE\n}'],
    ['counting', 'while (jobs.length > 0) {\nsubmit(jobs.shift());\nawait sleep(900); // HERE\n}'],
    [undefined, 'while (more()) test("a", async () => {\nawait sleep(900); // HERE\n});'],
  ])('is %s in %j', (loop, source) => expect(loopAt('ts', source)).toBe(loop));
});

describe('the tries after which a loop gives up', () => {
  const triesIn = (file: string, source: string) => {
    const line = source.split('\n').findIndex((text) => /sleep/.test(text)) + 1;
    const { findTries, findCommand } = openSource(() => source);
    return file === 'sh' ? findCommand('/suite/wait.sh', '1').tries : findTries(`/suite/wait.${file}:${line}`);
  };

  test.each([
    [20, 'py', 'for _ in range(20):\n  if up():\n    return\n  time.sleep(1)'],
    [9, 'py', 'for n in range(1, 10):\n  try:\n    get()\n    break\n  except OSError:\n    time.sleep(1)'],
    [30, 'js', 'for (let i = 0; i < 30; i++) {\nif (await up()) break;\nawait sleep(1);\n}'],
    [30, 'js', 'for (let i = 1; i <= 30; ++i) {\nif (await up()) return;\nawait sleep(1);\n}'],
    [30, 'sh', 'for i in $(seq 30); do curl -f x && break; sleep 1; done'],
    [29, 'sh', 'for i in $(seq 2 30)\ndo\n  curl -f x && break\n  sleep 1\ndone'],
    [10, 'sh', 'for i in {1..10}; do up && exit 0; sleep 1; done'],
    [10, 'sh', 'for ((i=0; i<10; i++)); do up && break; sleep 1; done'],
    [3, 'sh', 'for i in 1 2 3; do up && break; sleep 1; done'],
    // The last try of these may have passed after the last sleep.
    [undefined, 'py', 'for _ in range(20):\n  time.sleep(1)\n  if up():\n    return'],
    [undefined, 'sh', 'for i in $(seq 30); do sleep 1; up && break; done'],
    // These are meant to make all their rounds.
    [undefined, 'py', 'for _ in range(20):\n  send()\n  time.sleep(1)'],
    [undefined, 'sh', 'for i in $(seq 30); do up || exit 1; sleep 1; done'],
    [undefined, 'py', 'for _ in range(20):\n  if status() != 200:\n    return False\n  time.sleep(1)'],
    [undefined, 'sh', 'for i in $(seq 30); do up || { ok=0; break; }; sleep 1; done'],
    // Several waits could add up to the tries of these.
    [undefined, 'py', 'for one in all:\n  for _ in range(20):\n    if up(one):\n      break\n    time.sleep(1)'],
    [undefined, 'sh', 'wait_for() { for i in $(seq 30); do up "$1" && return; sleep 1; done; }'],
    // These have no plain count.
    [undefined, 'sh', 'for i in {30..0}; do up && break; sleep 1; done'],
    [undefined, 'py', 'for _ in range(20 * 3):\n  if up():\n    return\n  time.sleep(1)'],
    [undefined, 'py', 'for _ in range(0, 20, 2):\n  if up():\n    return\n  time.sleep(1)'],
    [undefined, 'sh', 'for i in $(seq $TRIES); do up && break; sleep 1; done'],
  ])('are %s in %s %j', (tries, file, source) => expect(triesIn(file, source)).toBe(tries));
});

test('a file that is gone, or is no source at all, has no loops', () => {
  expect(openSource(() => undefined).findLoop('/suite/file.py:1')).toBeUndefined();
  expect(loopAt('js', `${'(['.repeat(50_000)} HERE`)).toBeUndefined();
});

describe("a shell's sleep", () => {
  const find = (script: string, argument = '1') => openSource(() => script).findCommand('/a.sh', argument);

  test.each([
    ['until curl x; do sleep 1; done', { line: 1, loop: 'waiting' }],
    ['while ! up\ndo\nsleep "$PAUSE"\ndone', { line: 3, loop: 'waiting' }],
    ['for i in $(seq 9); do\ncurl x && break\nsleep 1\ndone', { line: 3, loop: 'waiting', tries: 9 }],
    ['@test "waits" {\n  until up; do\n    sleep 1\n  done\n}', { line: 3, loop: 'waiting' }],
    ['for a in b c; do\n# break\nsend "$a" || exit 1\nsleep 1\ndone', { line: 4, loop: 'counting' }],
    ['while read -r job; do sleep 1; done <jobs', { line: 1, loop: 'counting' }],
    ['echo "sleep 1" # sleep 1\ncat <<END\nsleep 1\nEND\ndocker exec c sleep 1\nsleep 1', { line: 6 }],
  ])('in %j is %j', (script, expected) => expect(find(script)).toEqual(expected));

  test('has no line where several commands could have run it, and a loop only if they agree', () => {
    expect(find('until a; do sleep 1; done\nuntil b; do sleep 1; done')).toEqual({ loop: 'waiting' });
    expect(find('until a; do sleep 1; done\nsleep 1\nsleep 2')).toEqual({});
    expect(find('sleep 1', '9')).toEqual({});
  });
});
