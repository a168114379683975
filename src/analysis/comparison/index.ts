// A run against its baselines, without false alarms.
import { median, sumBy } from '../../model/collections.js';
import type { Change, Comparison } from '../../model/comparison.js';
import { milli } from '../../model/intervals.js';
import type { Profile } from '../../model/profile.js';
import { asOneRun } from '../one-run.js';
import { jitterOf, movedSeconds, runnerFactor } from './allowances.js';
import { causeOf } from './cause.js';
import { commonGround } from './common-ground.js';
import { added, measuresOf, WHOLE_SUITE } from './measures.js';
import { type Pair, pairOf, pairUp } from './pairs.js';
import { directionOf, type Runner, tookLonger, withMoreStarts } from './thresholds.js';

/** New tests are no regression, and nor is shared work that may be theirs. */
function judgedAmong(pairs: readonly Pair[]): Pair[] {
  const newTests = pairs.filter(({ presence, after }) => presence === 'added' && after.kind === 'test');
  // Calls that cannot be put on one test go to its file, or to no test.
  const hasStrayCalls = newTests.some(({ after }) => after.operations.size === 0);
  return pairs.filter(({ presence, after: { kind } }) => {
    if (kind === 'test') return presence === 'both';
    if (presence === 'added') return newTests.length === 0;
    return presence === 'removed' || kind !== 'other' || !hasStrayCalls;
  });
}

function changeOf({ before, after }: Pair, direction: Change['direction']): Change {
  const { name, kind } = after;
  const times = { before_s: milli(before.cost), after_s: milli(after.cost) };
  return { name, kind, direction, ...times, ...causeOf(before, after, direction === 'slower' ? 1 : -1) };
}

/** Many tests that each got a little slower. */
function wholeSuiteChange(pairs: readonly Pair[], baselines: number, runner: Runner, moved: number): Change[] {
  const withRank = (rank: number) => pairs.flatMap(({ samples }) => samples[Math.min(rank, samples.length - 1)] ?? []);
  const samples = Array.from({ length: baselines }, (_, rank) => added(withRank(rank), WHOLE_SUITE));
  const now = pairs.map(({ after }) => after);
  const whole = pairOf(added(now, WHOLE_SUITE), samples, 'both');
  return tookLonger(whole, runner, moved) ? [changeOf(whole, 'slower')] : [];
}

/** `baselines` are newest first. */
export function compareWith(facts: Profile, baselines: readonly Profile[], against: string): Comparison {
  const [current, earlier] = [asOneRun(facts), baselines.map(asOneRun)];
  const ground = commonGround([current, ...earlier]);
  const [now, then] = [measuresOf(current, ground), earlier.map((profile) => measuresOf(profile, ground))];
  const pairs = pairUp(now, then);
  const runner = { factor: runnerFactor(pairs), jitter: jitterOf(pairs) };
  const moved = movedSeconds(pairs, ground.timed);

  const judged = new Set(judgedAmong(pairs));
  const moreStarts = withMoreStarts(
    [...judged],
    pairs.filter((pair) => !judged.has(pair)),
  );
  const changes = [...judged]
    .filter(({ presence }) => presence !== 'removed')
    .flatMap((pair) => {
      const direction = moreStarts.has(pair) ? 'slower' : directionOf(pair, runner, moved.get(pair) ?? 0);
      return direction ? changeOf(pair, direction) : [];
    });
  const isSlower = ({ direction }: Change): boolean => direction === 'slower';
  const movedIn = sumBy(judged, (pair) => moved.get(pair) ?? 0);
  if (!changes.some(isSlower)) changes.push(...wholeSuiteChange([...judged], earlier.length, runner, movedIn));

  const listed = (presence: Pair['presence']): Comparison['added'] =>
    pairs
      .filter(
        (pair) =>
          pair.presence === presence && (pair.after.kind === 'test' || (ground.timed && pair.after.kind === 'fixture')),
      )
      .map(({ before, after }) => ({
        name: after.name,
        kind: after.kind,
        seconds: milli(Math.max(before.cost, after.cost)),
      }))
      .sort((a, b) => b.seconds - a.seconds);
  const [run] = current.runs;
  const elapsed = [current, ...earlier].map(({ runs }) => runs[0]?.elapsed_s ?? null);
  const byClock = elapsed.every((seconds) => seconds !== null);
  const [after = 0, ...before] = byClock
    ? elapsed
    : [now, ...then].map((measures) => sumBy(measures.values(), ({ docker, sleep }) => docker + sleep));
  return {
    against,
    baselines: earlier.length,
    measure: byClock ? 'elapsed' : ground.sleeps ? 'docker and sleep' : 'docker',
    before_s: milli(median(before)),
    after_s: milli(after),
    runner_factor: milli(runner.factor),
    regressions: changes.filter(isSlower).length,
    changes: changes.sort(
      (a, b) =>
        Number(isSlower(b)) - Number(isSlower(a)) ||
        Math.abs(b.after_s - b.before_s) - Math.abs(a.after_s - a.before_s),
    ),
    added: listed('added'),
    // A run that failed or was cut short may not have reached all of its tests.
    removed: run?.interrupted || run?.exit_code ? [] : listed('removed'),
  };
}
