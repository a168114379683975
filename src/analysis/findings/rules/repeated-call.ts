import { parseRequest } from '../../../docker/engine-api.js';
import { groupBy } from '../../../model/collections.js';
import { hasFailed } from '../../../model/kinds.js';
import { pluralize, quote } from '../../../model/text.js';
import { isCall, type PlacedCall } from '../../patterns/sequences.js';
import type { Proposal, RuleInput } from '../finding.js';
import { atCaller } from '../places.js';

const FEWEST = 5;
const ABOUT_THE_ENGINE = /^(?:(?:compose |buildx )?version|info|compose config|context (?:ls|show|inspect))$/;
const ABOUT_ONE_THING = /^(?:port|compose port|image inspect)$/;
/** What `inspect` can tell that does not change while a container runs. */
const LASTING_FIELD = /\{\{.*\.(?:NetworkSettings|Config|HostConfig|Mounts|Id|Name|Image|Architecture)\b/;

/** Requests are left out: an SDK makes those by itself, and they cost a millisecond. */
function hasOneAnswer({ activity }: PlacedCall): boolean {
  const { operation, argv, stream } = activity;
  if (stream || hasFailed(activity) || parseRequest(activity)) return false;
  if (operation !== 'inspect') return ABOUT_THE_ENGINE.test(operation) || ABOUT_ONE_THING.test(operation);
  return /--type[= ]image/.test(argv) || (LASTING_FIELD.test(argv) && !argv.includes('State'));
}

export function repeatedCall({ patterns }: RuleInput): Proposal[] {
  const { sequences } = patterns;
  const calls = sequences.select(isCall).filter((call) => hasOneAnswer(call) && !patterns.findPoll(call));
  const changes =
    calls.length < FEWEST
      ? []
      : sequences
          .callsThat('creates', 'starts', 'builds', 'pulls', 'transfers')
          .map(({ start }) => start)
          .sort((a, b) => a - b);
  return [...groupBy(calls, ({ activity }) => activity.argv)].flatMap(([argv, same]) => {
    // Each process has to ask once, and again after anything that could change the answer.
    const isLasting = ABOUT_THE_ENGINE.test(same[0].activity.operation);
    let passed = 0;
    const rounds = groupBy(
      same.toSorted((a, b) => a.start - b.start),
      ({ entry, start }) => {
        while (!isLasting && (changes[passed] ?? Infinity) < start) passed++;
        return JSON.stringify([entry.worker, entry.process, passed]);
      },
    );
    const cuts = [...rounds.values()].flatMap((round) => round.slice(1));
    if (cuts.length < FEWEST - 1) return [];
    return {
      rule: 'repeated-call',
      title: () => 'Ask docker once, and keep the answer',
      ...atCaller(same),
      evidence: `${quote(argv)} ran ${pluralize(same.length, 'time')}, and only reads what does not change.`,
      fix: 'Make the call once, and keep its output in a variable or a cached function.',
      cuts,
      size: { kind: 'estimate', times: cuts.length },
    };
  });
}
