import { describe, expect, test } from 'vitest';
import { SleepSource } from '../../src/journal/sleep-source.js';

/** Asks about the line that is marked HERE. */
function polls(...lines: string[]): boolean {
  const place = `/suite/file:${lines.findIndex((line) => line.includes('HERE')) + 1}`;
  return new SleepSource(() => lines.join('\n')).polls(place, place);
}

describe('a sleep is part of a poll', () => {
  test.each([
    ['in a while loop', ['def wait():', '    while not ready():', '', '        time.sleep(1)  # HERE']],
    [
      'in a for loop with a way out',
      [
        'for _ in range(9):',
        '    try:',
        '        get()',
        '        break',
        '    except OSError:',
        '        time.sleep(1)  # HERE',
      ],
    ],
    ['in JavaScript', ['for (;;) {', '  if (await ready()) return;', '  await sleep(900); // HERE', '}']],
    ['when a package sleeps for that line', ['def test_it():', '    wait_for_logs(container, "up")  # HERE']],
  ])('%s', (_, lines) => expect(polls(...lines)).toBe(true));
});

describe('a sleep is fixed', () => {
  test.each([
    ['in a plain test', ['def test_it():', '    time.sleep(3)  # HERE']],
    ['after a loop', ['def test_it():', '    while busy():', '        pass', '    time.sleep(3)  # HERE']],
    [
      'in a loop that always runs out',
      ['for note in notes:', '    add(note)', '    time.sleep(1)  # HERE', 'return notes'],
    ],
    ['in a function that a loop defines', ['while True:', '    def later():', '        time.sleep(1)  # HERE']],
  ])('%s', (_, lines) => expect(polls(...lines)).toBe(false));

  test('when its file is gone', () => {
    expect(new SleepSource(() => undefined).polls('/suite/file:1', undefined)).toBe(false);
  });
});

test("a shell's sleep gets a line only where there is one candidate", () => {
  const script = [
    'sleep 2 # sleep 5',
    'until curl x; do sleep 1; done',
    'sleep 2',
    'while ! up',
    'do',
    '  sleep 5',
    'done',
  ];
  const source = new SleepSource(() => script.join('\n'));
  expect(source.ofCommand('/a.sh', '1')).toEqual({ line: 2, polling: true });
  expect(source.ofCommand('/a.sh', '2')).toEqual({ polling: false });
  expect(source.ofCommand('/a.sh', '5')).toEqual({ line: 6, polling: true });
  expect(source.ofCommand('/a.sh', '9')).toEqual({ polling: false });
});
