// Compose services that were built or started, and that nothing then used.
import { normaliseImage } from '../../../docker/image.js';
import { does, isCompose } from '../../../docker/operations.js';
import { groupBy, unique } from '../../../model/collections.js';
import { toInterval, toIntervals } from '../../../model/intervals.js';
import type { Activity } from '../../../model/kinds.js';
import { listActivities } from '../../../model/profile.js';
import { quote } from '../../../model/text.js';
import type { Life } from '../../lives.js';
import { isCall, type PlacedCall } from '../../patterns/sequences.js';
import type { Cut } from '../../replay/index.js';
import { sumStretches } from '../claimed-time.js';
import type { Proposal, RuleInput } from '../finding.js';
import { atTest, withService } from '../places.js';

/** These look at every service when they name none. */
const LOOKS_AT_ALL = /^compose (?:logs|top|events|wait|stats|push|images)$/;

function namesService({ activity }: PlacedCall, service: string): boolean {
  return activity.argv.split(/[ =:]/).includes(service);
}

/** It ran, sent nothing and shared no files up to its shutdown, and no call but that shutdown was about it. */
function wasLeftAlone({ container, calls, foreground }: Life, end: number): boolean {
  const { started_s = 0, running_s, silent_s, exited } = container;
  const isEnding = ({ activity }: PlacedCall): boolean =>
    does(activity.operation, 'stops', 'kills', 'removes') && !does(activity.operation, 'starts');
  const ended = container.stops[0]?.start_s ?? (running_s === undefined ? end : started_s + running_s);
  return (
    silent_s !== undefined && started_s + silent_s >= ended - 0.3 && !exited && !foreground && calls.every(isEnding)
  );
}

/** The builds and pulls of each service, and the calls that made them. */
function listImageWork(calls: readonly PlacedCall[], service: string, images: readonly string[]) {
  const isOwn = (part: Activity): boolean =>
    part.kind === 'build'
      ? part.service === service
      : part.kind === 'pull' && images.includes(normaliseImage(part.image));
  return calls.flatMap((call) =>
    call.entry.activities.flatMap((part) =>
      part.parent !== undefined && part.parent === call.activity.id && isOwn(part)
        ? { ...toInterval(part), entry: call.entry, activity: part, call }
        : [],
    ),
  );
}

export function unusedService({ patterns, lives, elapsed = 0, smallest }: RuleInput): Proposal[] {
  const { sequences, run } = patterns;
  const services = groupBy(
    lives.filter(({ container }) => container.service !== undefined),
    ({ title }) => title,
  );
  // A suite that stopped early had no chance to use its services.
  if (services.size === 0 || run?.exit_code !== 0 || run.unexplained_containers) return [];
  const calls = sequences.select(isCall);
  const composing = calls.filter(({ activity }) => isCompose(activity.operation));
  const makers = composing.filter(({ activity }) => does(activity.operation, 'creates', 'builds', 'pulls'));
  const uses = composing.filter(
    ({ activity: { operation } }) =>
      operation === 'compose run' || !does(operation, 'creates', 'builds', 'pulls', 'removes'),
  );
  const built = sequences.entries.flatMap((entry) => listActivities(entry, 'build'));
  const all = unique([...services.keys(), ...built.flatMap(({ service }) => service ?? [])]);
  if (uses.some((call) => LOOKS_AT_ALL.test(call.activity.operation) && !all.some((name) => namesService(call, name))))
    return [];

  const steps = sequences.entries.flatMap((entry) => listActivities(entry, 'build-step'));
  const isUsed = (service: string): boolean => {
    const images = built.flatMap((build) =>
      build.service === service ? (build.image?.replace(/:latest$/, '') ?? []) : [],
    );
    const mentions = (text: string): boolean => images.some((image) => text.includes(image));
    return (
      uses.some((call) => namesService(call, service)) ||
      (services.get(service) ?? []).some((life) => !wasLeftAlone(life, elapsed)) ||
      lives.some(({ title, container }) => title !== service && mentions(container.image)) ||
      built.some(({ base_images = [] }) => base_images.some(mentions)) ||
      steps.some(({ name }) => mentions(name) || name.includes(`--from=${service}`)) ||
      calls.some(
        ({ activity }) => !isCompose(activity.operation) && activity.operation !== 'rmi' && mentions(activity.argv),
      )
    );
  };
  // Compose starts what a service depends on whether or not it is named. The loop also visits what it adds.
  const needed = new Set(all.filter(isUsed));
  for (const service of needed)
    for (const name of services.get(service)?.flatMap(({ container }) => container.depends_on ?? []) ?? [])
      needed.add(name);
  const unused = all.filter((service) => !needed.has(service));
  // Where no service is used, the suite is there to see that they all come up.
  if (![...services.keys()].some((service) => !unused.includes(service))) return [];

  const othersImages = new Set(
    lives.flatMap(({ title, container }) => (unused.includes(title) ? [] : normaliseImage(container.image))),
  );
  return unused.flatMap((service) => {
    const own = services.get(service) ?? [];
    const images = own
      .map(({ container }) => normaliseImage(container.image))
      .filter((image) => !othersImages.has(image));
    const work = listImageWork(makers, service, images);
    const cutLives = (select: (life: Life) => { start: number; end: number }[]): Cut[] =>
      own.flatMap((life) =>
        select(life).flatMap((time) =>
          life.creator ? { ...time, entry: life.creator.entry, containers: [life.container] } : [],
        ),
      );
    const cuts = [...work, ...cutLives(({ startup }) => (startup ? [startup] : []))];
    // A slow stop alone is better mended as that.
    if (sumStretches(cuts) < smallest / 2) return [];
    const wasBuilt = work.some(({ activity }) => activity.kind === 'build');
    return {
      rule: 'unused-service',
      title: (names, count) => `Leave out the ${count > 1 ? 'services' : 'service'} ${names}, which no test uses`,
      subject: service,
      ...withService(atTest([...work.map(({ call }) => call), ...own.flatMap(({ creator }) => creator ?? [])]), own[0]),
      evidence:
        own.length === 0
          ? `${quote(service)} was built, but this run made no container from it and no call named it.`
          : `${quote(service)} was ${wasBuilt ? 'built and ' : ''}started, but no call named it, it sent no network packet, and it had no files in common with anything else.`,
      fix: 'Name only the services that the tests need when you run compose, or put the others under `profiles:`.',
      cuts: [...cuts, ...cutLives(({ container }) => toIntervals(container.stops))],
      size: { kind: 'estimate', times: Math.max(1, own.length) },
    };
  });
}
