// What the parsers of code and of shell scripts say about a loop round a sleep.
import type { Loop } from '../../model/kinds.js';

export interface LoopAround {
  kind: Loop;
  /**
   * How many rounds it has at most, if that is written out and the sleep comes after each way out. So many sleeps then
   * mean that no try passed.
   */
  tries: number | undefined;
}

/** Each captures the first number, if one is given, and the limit. `isLastIncluded` is whether the limit gets a round. */
const COUNTERS = [
  { pattern: /^for \w+ in range\((?:(\d+), ?)?(\d+)\)/, first: 0, isLastIncluded: false },
  { pattern: /^for ?\(\(? ?(?:let |var )?\w+ ?= ?(\d+); ?\w+ ?< ?(\d+); ?(?:\w+\+\+|\+\+\w+)/, isLastIncluded: false },
  { pattern: /^for ?\(\(? ?(?:let |var )?\w+ ?= ?(\d+); ?\w+ ?<= ?(\d+); ?(?:\w+\+\+|\+\+\w+)/, isLastIncluded: true },
  { pattern: /^for \w+ in (?:\$\(|`)seq (?:(\d+) )?(\d+)[)`] ?[;\n]/, first: 1, isLastIncluded: true },
  { pattern: /^for \w+ in \{(\d+)\.\.(\d+)\} ?[;\n]/, isLastIncluded: true },
];
const LISTED_NUMBERS = /^for \w+ in((?: \d+)+) ?[;\n]/;

/** It takes the text of a loop in Python, JavaScript or a shell script. */
export function countRounds(loop: string): number | undefined {
  for (const { pattern, first, isLastIncluded } of COUNTERS) {
    const [, from = first, limit] = pattern.exec(loop) ?? [];
    if (limit !== undefined) return Number(limit) - Number(from) + Number(isLastIncluded);
  }
  return LISTED_NUMBERS.exec(loop)?.[1]?.trim().split(' ').length;
}
