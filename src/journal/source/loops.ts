// What the parsers of code and of shell scripts say about a loop round a sleep.
import { only } from '../../model/collections.js';
import type { Loop } from '../../model/kinds.js';

export interface LoopAround {
  kind: Loop;
  /**
   * How many rounds it has at most, if that is written out, and the sleep comes after each way out on success. So many
   * sleeps then mean that no try passed.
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

/** A loop that is left on a failure checks that something stays as it is, and is meant to make all its rounds. */
const LEAVES_ON_FAILURE = /\bnot\b|!|\|\||\breturn [Ff]alse/;

function countRounds(loop: string): number {
  for (const { pattern, first, isLastIncluded } of COUNTERS) {
    const [, from = first, limit] = pattern.exec(loop) ?? [];
    if (limit !== undefined) return Number(limit) - Number(from) + Number(isLastIncluded);
  }
  return LISTED_NUMBERS.exec(loop)?.[1]?.trim().split(' ').length ?? 0;
}

/** The positions are in the source of a Python, JavaScript or shell file. Those of the exits are their ends. */
export function readTries(
  source: string,
  loopAt: number,
  exits: readonly number[],
  sleepAt: number,
): number | undefined {
  const lastExit = Math.max(...exits);
  if (exits.length === 0 || lastExit > sleepAt) return undefined;
  const text = source.slice(loopAt, lastExit);
  const rounds = countRounds(text);
  return rounds > 0 && !LEAVES_ON_FAILURE.test(text) ? rounds : undefined;
}

/** In a second loop the first runs again and again, and the sleeps of several waits could add up to its tries. */
export function findTries(loops: readonly LoopAround[]): number | undefined {
  return only(loops)?.tries;
}
