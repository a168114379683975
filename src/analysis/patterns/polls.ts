// Tells the sleeps of a poll from fixed ones.
import { parseRequest } from '../../docker/engine-api.js';
import { does } from '../../docker/operations.js';
import { chain, lastOf, memoize, only, unique } from '../../model/collections.js';
import { type Interval, IntervalIndex } from '../../model/intervals.js';
import { type Call, hasFailed, type Requests } from '../../model/kinds.js';
import { formatLocation } from '../../model/location.js';
import { type Entry, listActivities } from '../../model/profile.js';
import { isCall, isSleep, type Placed, type PlacedCall, type PlacedSleep, type Sequences } from './sequences.js';

/** A shorter sleep is not worth a finding. */
export const LONG_SLEEP_S = 0.5;
/** The pause between probes that we advise. */
export const QUICK_POLL_S = 0.1;

/** A few waits in a row that each passed could well add up to a smaller number of sleeps. */
const FEWEST_TRIES = 10;
/** No answer, not found, or a gateway with nothing behind it. */
const NOT_THERE_YET = new Set<number | undefined>([0, 404, 502, 503, 504]);

export interface Poll {
  sleeps: [PlacedSleep, ...PlacedSleep[]];
  /** None when the probe is not a docker call, such as an HTTP request. */
  probes: PlacedCall[];
  /** The HTTP requests of its tries, where a hook timed one after each sleep but the last. */
  requests: Requests[];
}

/** Equal for repeats of one probe. The three requests of an API exec share theirs, and each `run` makes a new container. */
export function probeKey(call: Call): string {
  const target = call.operation === 'run' ? undefined : call.targets?.[0];
  return `${call.operation} ${target ?? ''} ${parseRequest(call)?.rest ?? call.argv}`;
}

/** A line that was only found in the source may be in a function, which any other line can have called. */
function hasLine({ activity }: Placed): boolean {
  return activity.caller?.line !== undefined && !(activity.kind === 'call' && activity.line_inferred);
}

export function askedSeconds({ activity }: PlacedSleep): number {
  return activity.requested_s ?? activity.duration_s;
}

/** A shell's sleep may have no line, and its length then tells it from the others in its script. */
export function sleepSiteKey(sleep: PlacedSleep): string {
  const caller = formatLocation(sleep.activity.caller) ?? '';
  return hasLine(sleep) ? caller : `${caller} ${askedSeconds(sleep)}`;
}

export function siteKey({ activity }: Pick<Placed, 'activity'>): string {
  return JSON.stringify([activity.caller, activity.origin]);
}

function sameLine(a: Placed, b: Placed): boolean {
  return hasLine(a) && siteKey(a) === siteKey(b);
}

/** A sleep with the calls since the sleep before it, and those up to the next. */
interface Pause {
  sleep: PlacedSleep;
  before: PlacedCall[];
  after: PlacedCall[];
}

function listPauses(sequence: readonly Placed[]): Pause[] {
  const pauses: Pause[] = [];
  let calls: PlacedCall[] = [];
  for (const placed of sequence) {
    if (isCall(placed) && !placed.activity.stream) calls.push(placed);
    if (!isSleep(placed)) continue;
    const before = calls;
    calls = [];
    pauses.push({ sleep: placed, before, after: calls });
  }
  return pauses;
}

/** A probe may take a few calls, so its repeat need not be the very next one. */
export const CALLS_IN_A_PROBE = 6;

function endsContainer({ activity }: PlacedCall): boolean {
  return does(activity.operation, 'stops', 'kills') && !hasFailed(activity);
}

/** Of calls that lead away from a sleep, those that may be its probe's. One beyond a stop asks about another start. */
function keepNear(calls: readonly PlacedCall[]): PlacedCall[] {
  const near = calls.slice(0, CALLS_IN_A_PROBE);
  const stop = near.findIndex(endsContainer);
  return stop < 0 ? near : near.slice(0, stop);
}

/** The call that a sleep follows. After a probe has failed, a loop may first look whether its container still runs. */
function findLastTry({ before }: Pause): PlacedCall | undefined {
  const tried = before
    .slice(-CALLS_IN_A_PROBE)
    .findLast(({ activity }) => hasFailed(activity) || !does(activity.operation, 'looks'));
  return tried && hasFailed(tried.activity) && does(tried.activity.operation, 'lasts') ? tried : before.at(-1);
}

function findRepeat(pause: Pause): PlacedCall | undefined {
  const last = findLastTry(pause);
  const key = last && probeKey(last.activity);
  return keepNear(pause.after).find(({ activity }) => probeKey(activity) === key);
}

/** One sleep is a poll's if the call before it is tried again, and was a failure, a look, or is the same line. */
function retries(pause: Pause): boolean {
  const last = findLastTry(pause);
  const again = findRepeat(pause);
  if (!last || !again) return false;
  return (
    hasFailed(last.activity) || sameLine(last, again) || (!hasLine(last) && does(last.activity.operation, 'looks'))
  );
}

/** A fixture that is set up again polls again, for another container. One that is waited for is only a probe. */
function startsAnother(calls: readonly PlacedCall[]): boolean {
  const starts = calls.some(({ activity }) => activity.detached === true && !hasFailed(activity));
  return starts && !calls.some(({ activity }) => does(activity.operation, 'waits'));
}

function continues(earlier: Pause, later: Pause): boolean {
  if (keepNear(later.before).length < later.before.length || startsAnother(later.before)) return false;
  const sameSleep = hasLine(later.sleep)
    ? sameLine(earlier.sleep, later.sleep)
    : sleepSiteKey(earlier.sleep) === sleepSiteKey(later.sleep);
  // A loop's last round may end in its sleep; one that sleeps first has no probe before its first round.
  return sameSleep && (later.before.length === 0 || findRepeat(later) !== undefined || retries(earlier));
}

function listProbes(pauses: readonly Pause[]): PlacedCall[] {
  const sample = pauses.map(findRepeat).find((probe) => probe !== undefined);
  if (!sample) return [];
  const isProbe = ({ activity }: PlacedCall): boolean => probeKey(activity) === probeKey(sample.activity);
  const first = keepNear(pauses[0]?.before.slice(-CALLS_IN_A_PROBE).reverse() ?? []).reverse();
  const probes = [...first, ...pauses.flatMap(({ after }) => keepNear(after))].filter(isProbe);
  // Once a probe has passed after its failures, the suite goes on, perhaps with the very same command.
  const lastSleep = pauses.at(-1)?.sleep.start ?? 0;
  const passed = probes.findIndex(({ start, activity }) => start > lastSleep && activity.returncode === 0);
  const hasFailures = probes.slice(0, passed).some(({ activity }) => hasFailed(activity));
  return passed >= 0 && hasFailures && !parseRequest(sample.activity) ? probes.slice(0, passed + 1) : probes;
}

/** A loop that only counts is a poll if it tries a failed call again. Two equal sleeps with no line may be two lines. */
function isPoll(pauses: readonly [Pause, ...Pause[]]): boolean {
  const [{ sleep }] = pauses;
  if (sleep.activity.polling) return true;
  const triesAgain = (pause: Pause): boolean => {
    const last = findLastTry(pause);
    return last !== undefined && hasFailed(last.activity) && retries(pause);
  };
  if (sleep.activity.loop === 'counting') return pauses.some(triesAgain);
  return pauses.length > (hasLine(sleep) ? 1 : 2) || pauses.some(retries);
}

/** The requests that a hook timed, by when they began. */
function indexRequests(entry: Entry): IntervalIndex<Interval & { activity: Requests }> {
  const timed = listActivities(entry, 'requests').filter(({ count }) => count !== undefined);
  return new IntervalIndex(
    timed.map((activity) => ({ start: activity.start_s ?? 0, end: activity.start_s ?? 0, activity })),
  );
}

/** A last try, which no sleep follows, comes at once or from the same line as the others. */
function listRequests(sleeps: Poll['sleeps'], index: ReturnType<typeof indexRequests>): Requests[] {
  const rounds = sleeps.slice(1).map(({ start }, at) => index.overlapping({ start: sleeps[at]?.end ?? 0, end: start }));
  const sample = rounds[0]?.at(-1);
  if (!sample || rounds.some(({ length }) => length === 0)) return [];
  const next = index.findFrom(lastOf(sleeps).end);
  const isTry = next && (next.start < lastOf(sleeps).end + LONG_SLEEP_S || siteKey(next) === siteKey(sample));
  const last = isTry ? [next] : [];
  return [...rounds.flat(), ...last].map(({ activity }) => activity);
}

export function findPolls(sequences: Sequences): Poll[] {
  const requestsOf = memoize(indexRequests);
  return sequences
    .ofEach(sequences.entries)
    .flatMap((sequence) => chain(listPauses(sequence), continues).filter(isPoll))
    .map((pauses) => {
      const sleeps = pauses.map(({ sleep }) => sleep) as Poll['sleeps'];
      return { sleeps, probes: listProbes(pauses), requests: listRequests(sleeps, requestsOf(sleeps[0].entry)) };
    });
}

/** A poll whose first probe we cannot see looks fixed when it sleeps only once, but its line gives it away. */
export function findFixedSleeps(sequences: Sequences, isInPoll: (sleep: PlacedSleep) => boolean): PlacedSleep[] {
  const all = sequences.select(isSleep);
  const isPolling = (sleep: PlacedSleep): boolean => sleep.activity.polling ?? isInPoll(sleep);
  const pollLines = new Set(all.filter((sleep) => isPolling(sleep) && hasLine(sleep)).map(siteKey));
  return all.filter((sleep) => !isPolling(sleep) && !pollLines.has(siteKey(sleep)));
}

/**
 * The way in which all its requests failed. Another error at the end may be the answer that it wanted. The suite's own
 * loop may also send bad requests on purpose, so there only the failures of what is not there yet count.
 */
export function findLastingFailure({ requests, sleeps: [{ activity }] }: Poll): number | undefined {
  const failure = only(unique(requests.map((one) => one.failure)));
  return activity.package !== undefined || NOT_THERE_YET.has(failure) ? failure : undefined;
}

/** No try ever passed. A poll that waits for something to go away starts with passes. */
export function ranToDeadline(poll: Poll): boolean {
  const { probes, sleeps, requests } = poll;
  const { tries = 0 } = sleeps[0].activity;
  if (sleeps.length === 1) return false;
  const answers = probes.filter(({ activity }) => activity.returncode !== null || hasFailed(activity));
  if (answers.length > 1 && answers.every(({ activity }) => hasFailed(activity))) return true;
  if (findLastingFailure(poll) !== undefined) return sleeps.length >= tries - 1;
  const hasChanged = unique(requests.map(({ failure }) => failure)).length > 1;
  return tries >= FEWEST_TRIES && sleeps.length === tries && !hasChanged;
}

/** From its first probe or sleep to its last. */
export function measurePoll({ sleeps, probes }: Poll): Interval {
  const end = Math.max(sleeps.at(-1)?.end ?? 0, probes.at(-1)?.end ?? 0);
  return { start: Math.min(sleeps[0].start, probes[0]?.start ?? Infinity), end };
}

/** An exec through the API is three requests, and one try. */
export function countTries({ probes }: Poll): number {
  return probes.filter(
    ({ activity }) => activity.operation !== 'exec' || (parseRequest(activity)?.path.endsWith('/start') ?? true),
  ).length;
}
