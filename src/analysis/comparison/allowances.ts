// What is not the change's fault: a runner that is slower across the board, and work that only moved.
import { median, sumBy } from '../../model/collections.js';
import { type Cause, splitOf } from './cause.js';
import type { Pair } from './pairs.js';

const FEWEST_WITNESSES = 3;
/** Shorter tests vary by half from run to run. */
const SHORTEST_WITNESS_S = 0.1;
const ACROSS_THE_BOARD = { ratio: 1.2, share: 0.75 };
/** Smaller changes are noise, and a thousand of them would excuse anything. */
const SMALLEST_MOVE_S = 0.2;
const MOVABLE: readonly Cause[] = ['calls', 'sleep', 'test-code'];

/** From the speed of the same work alone, so that a boot added to every test is not taken for a slow runner. */
export function runnerFactor(pairs: readonly Pair[]): number {
  const ratios = pairs.flatMap(({ before, after, presence }) => {
    const work = before.cost - before.sleep;
    if (presence !== 'both' || work < SHORTEST_WITNESS_S || before.boots !== after.boots) return [];
    const split = splitOf(before, after);
    // Where there are calls they alone are asked: other code also holds waits that we cannot see.
    return before.docker >= work / 4 ? 1 + split['call-speed'] / before.docker : (work + split['test-code']) / work;
  });
  const share = (holds: (ratio: number) => boolean): number => ratios.filter(holds).length / ratios.length;
  const { ratio: least, share: enough } = ACROSS_THE_BOARD;
  const isGeneral = share((ratio) => ratio >= least) >= enough || share((ratio) => ratio <= 1 / least) >= enough;
  return ratios.length >= FEWEST_WITNESSES && isGeneral ? Math.max(0.01, median(ratios)) : 1;
}

/**
 * For each pair, the seconds of its change that are matched by the opposite change on the other side: tests on one,
 * fixtures on the other. Without timed tests a fixture's work is charged to whichever test came first, so there
 * it may move between any two.
 */
export function movedSeconds(pairs: readonly Pair[], timed: boolean): Map<Pair, number> {
  const moved = new Map<Pair, number>();
  // A test that is new or gone brings its own work.
  const splits = pairs
    .filter(({ presence, after }) => presence === 'both' || after.kind !== 'test')
    .map((pair) => ({ pair, split: splitOf(pair.before, pair.after) }));
  const isTest = ({ after }: Pair): boolean => after.kind === 'test';
  const directions: [(pair: Pair) => boolean, (pair: Pair) => boolean][] = timed
    ? [
        [isTest, (pair) => !isTest(pair)],
        [(pair) => !isTest(pair), isTest],
      ]
    : [[() => true, () => true]];

  for (const cause of MOVABLE) {
    for (const [isSource, isTarget] of directions) {
      const sources = splits.filter(({ pair, split }) => isSource(pair) && split[cause] <= -SMALLEST_MOVE_S);
      const targets = splits.filter(({ pair, split }) => isTarget(pair) && split[cause] >= SMALLEST_MOVE_S);
      const totalOf = (side: typeof splits): number => Math.abs(sumBy(side, ({ split }) => split[cause]));
      const matched = Math.min(totalOf(sources), totalOf(targets));
      for (const side of [sources, targets]) {
        const share = matched / totalOf(side);
        for (const { pair, split } of side) moved.set(pair, (moved.get(pair) ?? 0) + split[cause] * share);
      }
    }
  }
  return moved;
}
