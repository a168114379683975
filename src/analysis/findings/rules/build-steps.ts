// What takes the time inside builds: steps that miss the cache again, a large context, and steps that are just slow.
import { groupBy, largest, maxBy, sumBy } from '../../../model/collections.js';
import { intervalLength, toInterval } from '../../../model/intervals.js';
import type { Activity } from '../../../model/kinds.js';
import { formatLocation } from '../../../model/location.js';
import { formatDuration, formatMebibytes, pluralize, quote } from '../../../model/text.js';
import { type Build, listBuilds } from '../../images.js';
import { isCall } from '../../patterns/sequences.js';
import type { Cut } from '../../replay/index.js';
import type { Place, Proposal, RuleInput } from '../finding.js';
import { choosePlace } from '../places.js';
import { unusedService } from './unused-service.js';

/** The share of the run from which a step is named. */
const LARGE_SHARE = 0.1;
const LARGE_CONTEXT_BYTES = 20 * 1024 * 1024;
const COPIES_ALL = /^(?:COPY|ADD)(?: --(?!from)\S+)* \.\/? /;
/** These need the whole source, so no order of steps would keep them cached. */
const READS_SOURCE =
  /(?<![\w-])(?:build|compile|publish|assemble|tests?|lint)(?![\w.-])|(?:^RUN|&&|;|-m|run|npx|exec) (?:pytest|jest|vitest|rspec|tox|eslint|webpack)\b|\b(?:mvnw?|gradlew?|c?make|tsc|chown|chmod|cp|collectstatic|setup\.py)\b|install (?:-\S+ )*(?:--path )?\.(?:[ /[]|$)/;
const SKIPS_CACHE = /--no-cache(?: |$)|nocache=(?:1|true)/i;

type Step = Activity<'build-step'>;
type StepCut = Cut & { activity: Step; of: Build };

function stepKey({ name, caller }: Step): string {
  return `${formatLocation(caller) ?? ''} ${name}`;
}

function listRun(of: Build): StepCut[] {
  return of.steps.flatMap((activity) =>
    activity.cached ? [] : { ...toInterval(activity), entry: of.entry, activity, of },
  );
}

function place({ activity, of }: StepCut): Place {
  return choosePlace(['service', activity.caller], ['call', of.build.origin ?? of.build.caller]);
}

/** The nearest copy of the whole context that the step builds on, in its own stage. */
function findCopyBefore({ activity, of }: StepCut): StepCut | undefined {
  const { line = 0, path } = activity.caller ?? {};
  const above = of.steps.filter(({ caller }) => caller?.path === path && (caller?.line ?? line) < line);
  const stageStart = maxBy(above, ({ name, caller }) => (name.startsWith('FROM ') ? (caller?.line ?? 0) : 0));
  const copy = above.findLast(({ name, caller }) => COPIES_ALL.test(name) && (caller?.line ?? 0) > stageStart);
  return READS_SOURCE.test(activity.name) ? undefined : listRun(of).find((cut) => cut.activity === copy);
}

function describeContext({ build: { context_bytes = 0 } }: Build): string {
  return context_bytes < LARGE_CONTEXT_BYTES ? '' : ` Its context was ${formatMebibytes(context_bytes)}.`;
}

function isWarm({ steps }: Build): boolean {
  return steps.some(({ cached, name }) => cached && !name.startsWith('FROM '));
}

/** No order of steps helps a build that is told to skip the cache, or that comes after the cache may have been emptied. */
function makeCacheCheck({ patterns }: RuleInput): (build: Build) => boolean {
  const calls = patterns.sequences.select(isCall);
  const emptying = calls.filter(({ activity }) => /^rmi$|^(?:build|image|system)\w* prune$/.test(activity.operation));
  const emptiedAt = largest(emptying, 1, ({ end }) => -end)[0]?.end;
  const skipping = calls.filter(({ activity }) => activity.id !== undefined && SKIPS_CACHE.test(activity.argv));
  return ({ entry, build: { parent, start_s = 0 } }) =>
    start_s < (emptiedAt ?? Infinity) && !skipping.some((call) => call.entry === entry && call.activity.id === parent);
}

/** A step ran although it could have been cached: the run had done it before, or the steps before the copy were. */
function cacheMiss(runs: [StepCut, ...StepCut[]], hadCache: (build: Build) => boolean): Proposal | undefined {
  const [first, ...again] = runs;
  const copy = findCopyBefore(again[0] ?? first);
  const cuts = runs.filter(({ of, start }) => isWarm(of) || (start >= first.end && hadCache(of)));
  if (!copy || cuts.length === 0) return undefined;
  const { location } = place(copy);
  return {
    rule: 'cache-miss',
    title: () => 'Copy the source after the install, so that the install stays cached',
    ...choosePlace(['service', location], ['step', first.activity.caller], ['call', place(first).related[0]?.location]),
    evidence: `${quote(copy.activity.name)} missed the cache, so ${quote(first.activity.name)} ran ${again.length > 0 ? `in each of ${pluralize(runs.length, 'build')}` : 'again'}.${describeContext(first.of)}`,
    fix: 'Before that step, copy only the files that it reads, such as the lock file, and copy the rest after it. List logs and other files that change in `.dockerignore`.',
    cuts,
    size: { kind: 'estimate', times: cuts.length },
  };
}

function slowStep(runs: [StepCut, ...StepCut[]]): Proposal {
  const [first] = runs;
  const { name } = first.activity;
  const copy = findCopyBefore(first);
  const each = formatDuration(sumBy(runs, intervalLength) / runs.length);
  const order = copy ? ` It comes after ${quote(copy.activity.name)}, so a change to any file makes it run again.` : '';
  const context = describeContext(first.of);
  return {
    rule: 'slow-build-step',
    title: (images) => `Do not run the slowest build steps${images && ` of ${images}`} in every job`,
    subject: first.of.build.service ?? first.of.build.image,
    ...place(first),
    evidence: `${quote(name)} was not cached, and took ${each}${runs.length > 1 ? ` in each of ${pluralize(runs.length, 'build')}` : ''}.${order}${context}`,
    fix: [
      'Take what it makes from a release or a prebuilt base image, or keep the build cache between jobs (`--cache-from` and `--cache-to`).',
      copy && 'For the cache to hold, copy the source after this step.',
      context && 'A `.dockerignore` keeps the context small.',
    ]
      .filter(Boolean)
      .join(' '),
    cuts: runs,
    size: { kind: 'upper_bound', times: runs.length },
  };
}

function largeContext(same: [Build, ...Build[]]): Proposal[] {
  const cuts = same
    .flatMap(listRun)
    .filter(({ activity: { name } }) => name === 'load build context' || COPIES_ALL.test(name));
  const [main] = largest(cuts, 1, ({ activity }) => Number(activity.caller !== undefined));
  if (!main) return [];
  const { service, image, context_bytes = 0 } = same[0].build;
  return [
    {
      rule: 'large-context',
      title: (images) => `Send less to the builder${images && ` for ${images}`}`,
      subject: service ?? image,
      ...place(main),
      evidence: `${formatMebibytes(context_bytes)} of context was sent and copied${same.length > 1 ? `, ${pluralize(same.length, 'time')}` : ''}.`,
      fix: 'List what the image does not need in `.dockerignore`, such as `.git`, `node_modules` and build output.',
      cuts,
      size: { kind: 'upper_bound', times: same.length },
    },
  ];
}

export function buildSteps(input: RuleInput): Proposal[] {
  const all = listBuilds(input.patterns.sequences.entries);
  if (all.length === 0) return [];
  const unused = new Set(unusedService(input).flatMap(({ cuts }) => cuts.map(({ activity }) => activity)));
  const builds = all.filter(({ build }) => !unused.has(build) && !build.unfinished);
  const commands = builds.flatMap(listRun).filter(({ activity }) => activity.name.startsWith('RUN '));
  const steps = [...groupBy(commands, ({ activity }) => stepKey(activity)).values()];
  const takes = (runs: readonly StepCut[], share: number): boolean =>
    sumBy(runs, intervalLength) >= Math.max(input.smallest, (input.elapsed ?? 0) * share);
  // The fix for a build's largest step mends its other slow steps too.
  const slowBuilds = new Set(steps.flatMap((runs) => (takes(runs, LARGE_SHARE) ? runs[0].of : [])));
  const hadCache = makeCacheCheck(input);
  const ofSteps = steps.flatMap(
    (runs) => cacheMiss(runs, hadCache) ?? (slowBuilds.has(runs[0].of) && takes(runs, 0) ? slowStep(runs) : []),
  );
  const large = builds.filter(({ build }) => (build.context_bytes ?? 0) >= LARGE_CONTEXT_BYTES);
  return [
    ...ofSteps,
    ...[...groupBy(large, ({ build }) => build.service ?? build.image).values()].flatMap(largeContext),
  ];
}
