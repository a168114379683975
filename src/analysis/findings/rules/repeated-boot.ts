import { parseRequest } from '../../../docker/engine-api.js';
import { groupBy, maxBy, median, sumBy, unique } from '../../../model/collections.js';
import { intervalLength, peakOverlap } from '../../../model/intervals.js';
import { formatDuration, pluralize, quote } from '../../../model/text.js';
import { findRunnerOf } from '../../../runners/index.js';
import { type Boot, findBoots } from '../../patterns/boots.js';
import type { Patterns } from '../../patterns/index.js';
import { findMainLocation, type Stretch } from '../../patterns/sequences.js';
import type { Proposal } from '../finding.js';

/** Without events, a longer `run --rm` is taken to be its command's own time. */
const LONGEST_BARE_BOOT_S = 1;
/** What an exec costs beside a boot, where the suite has none to go by. */
const EXEC_SHARE_OF_BOOT = 0.25;
const CAVEAT = 'This holds for tests that only read; one that changes the container keeps its own.';

type Boots = [Boot, ...Boot[]];

function bootSeconds(boot: Boot): number {
  return sumBy(boot.stretches, intervalLength);
}

/** Each worker keeps one, or as many as one test has up at once: those are a cluster, not repeats. */
function findRepeats(boots: Boots): Boot[] {
  return [...groupBy(boots, ({ start }) => start.entry.worker).values()].flatMap((own) => {
    const atOnce = maxBy(groupBy(own, ({ start }) => start.entry).values(), (together) =>
      peakOverlap(together.map(({ start, goneAt }) => ({ start: start.start, end: goneAt }))),
    );
    return own.toSorted((a, b) => bootSeconds(b) - bootSeconds(a)).slice(Math.max(1, atOnce));
  });
}

function howToShare({ start }: Boot): string {
  return findRunnerOf(start.entry)?.howToShare ?? 'before the first test';
}

function perTest(boots: Boots): Proposal {
  const { image } = boots[0].start.activity;
  const subject = image === undefined ? 'The same compose project' : quote(image);
  const each = formatDuration(median(boots.map(bootSeconds)));
  return {
    rule: 'repeated-boot',
    title:
      image === undefined
        ? 'Share one compose project between tests'
        : `Share one ${quote(image)} container between tests`,
    location: findMainLocation(boots.map(({ start }) => start)),
    evidence: `${subject} was started ${pluralize(boots.length, 'time')} with the same options, at ${each} each with its wait and removal.`,
    fix: `Start it once, ${howToShare(boots[0])}. ${CAVEAT}`,
    stretches: findRepeats(boots).flatMap((boot) => boot.stretches),
    size: { kind: 'estimate' },
  };
}

function throwaway(boots: Boots, patterns: Patterns, typicalExec: number): Proposal {
  const shortest = -maxBy(boots, (boot) => -bootSeconds(boot));
  // The command has to run either way. Only what is around it is saved.
  const overheadOf = (boot: Boot): number => {
    const running = patterns.findContainers(boot.start)[0]?.running_s;
    return running === undefined ? Math.min(shortest, LONGEST_BARE_BOOT_S) : Math.max(0, bootSeconds(boot) - running);
  };
  const overhead = median(boots.map(overheadOf));
  const exec = Math.min(typicalExec || Infinity, overhead * (typicalExec ? 1 : EXEC_SHARE_OF_BOOT));
  const workers = unique(boots.map(({ start }) => start.entry.worker)).length;
  const stretches = boots.map((boot): Stretch => ({ ...boot.start, end: boot.start.start + overheadOf(boot) }));
  const image = quote(boots[0].start.activity.image ?? '');
  return {
    rule: 'repeated-boot',
    title: `Run the throwaway commands in one ${image} container`,
    location: findMainLocation(boots.map(({ start }) => start)),
    evidence: `${image} was started ${pluralize(boots.length, 'time')} for one command each, at ${formatDuration(overhead)} a boot against ${formatDuration(exec)} an exec.`,
    fix: `Start one container ${howToShare(boots[0])}, and \`docker exec\` the commands in it. ${CAVEAT}`,
    stretches,
    size: { kind: 'estimate', less: workers * overhead + boots.length * exec },
  };
}

export function repeatedBoot(patterns: Patterns): Proposal[] {
  const boots = findBoots(patterns).filter((boot) => !boot.changed);
  // Of an API exec's three requests, the start is the one that takes time.
  const execs = patterns.sequences
    .callsThat('execs')
    .filter(({ activity }) => parseRequest(activity)?.path.endsWith('/start') ?? true);
  const typicalExec = median(execs.map(intervalLength));
  // A `compose up` in the foreground has no image, and no exec can replace it.
  return [...groupBy(boots, ({ kind }) => kind).values()]
    .filter((same) => same.length > 1 && !(same[0].throwaway && same[0].start.activity.image === undefined))
    .map((same) => (same[0].throwaway ? throwaway(same, patterns, typicalExec) : perTest(same)));
}
