// Tells the sleeps of a poll from fixed ones.
import { groupBy } from '../../model/collections.js';
import type { Call } from '../../model/profile.js';
import {
  failed,
  isCall,
  isSleep,
  type Placed,
  type PlacedCall,
  type PlacedSleep,
  type Sequences,
} from './sequences.js';

export interface Poll {
  sleeps: [PlacedSleep, ...PlacedSleep[]];
  /** None when the probe is not a docker call, such as an HTTP request. */
  probes: PlacedCall[];
}

const ONLY_LOOKS = new Set(['inspect', 'logs', 'ps', 'port', 'top', 'compose ps', 'compose logs']);

/** Equal for repeats of one probe. The three requests of an API exec share theirs. */
function probeKey({ argv, operation, targets }: Call): string {
  return `${operation} ${targets?.[0] ?? ''} ${argv.replace(/^[A-Z]+ \/\S*/, '')}`;
}

function hasLine({ activity }: Placed): boolean {
  return /:\d+$/.test(activity.caller ?? '');
}

/** A shell's sleep has no line, so its length has to tell it from the others in its script. */
export function sleepSiteKey(sleep: PlacedSleep): string {
  const { caller = '', duration_s } = sleep.activity;
  return hasLine(sleep) ? caller : `${caller} ${Math.floor(duration_s * 2) / 2}`;
}

function sameLine(a: Placed, b: Placed): boolean {
  return hasLine(a) && a.activity.caller === b.activity.caller && a.activity.origin === b.activity.origin;
}

/** A sleep with the calls since the sleep before it, and those up to the next. */
interface Pause {
  sleep: PlacedSleep;
  before: PlacedCall[];
  after: PlacedCall[];
}

function listPauses(steps: readonly Placed[]): Pause[] {
  const pauses: Pause[] = [];
  let calls: PlacedCall[] = [];
  for (const step of steps) {
    if (isCall(step) && !step.activity.stream) calls.push(step);
    if (!isSleep(step)) continue;
    const before = calls;
    calls = [];
    pauses.push({ sleep: step, before, after: calls });
  }
  return pauses;
}

/** A probe may take a few calls, so its repeat need not be the very next one. */
const CALLS_IN_A_PROBE = 6;

function findRepeat({ before, after }: Pause): PlacedCall | undefined {
  const last = before.at(-1);
  const key = last && probeKey(last.activity);
  return after.slice(0, CALLS_IN_A_PROBE).find(({ activity }) => probeKey(activity) === key);
}

/** One sleep is a poll's if the call before it is tried again, and was a failure, a look, or is the same line. */
function retries(pause: Pause): boolean {
  const [last, again] = [pause.before.at(-1), findRepeat(pause)];
  if (!last || !again) return false;
  return failed(last.activity) || sameLine(last, again) || (!hasLine(last) && ONLY_LOOKS.has(last.activity.operation));
}

function continues(earlier: Pause, later: Pause): boolean {
  if (later.before.length > CALLS_IN_A_PROBE) return false;
  if (later.before.length === 0)
    return (
      sameLine(earlier.sleep, later.sleep) ||
      (!hasLine(later.sleep) && sleepSiteKey(earlier.sleep) === sleepSiteKey(later.sleep))
    );
  const sameSleep = hasLine(later.sleep)
    ? sameLine(earlier.sleep, later.sleep)
    : sleepSiteKey(earlier.sleep) === sleepSiteKey(later.sleep);
  // A loop's last round may end in its sleep; one that sleeps first has no probe before its first round.
  return sameSleep && (findRepeat(later) !== undefined || retries(earlier));
}

function listProbes(pauses: readonly Pause[]): PlacedCall[] {
  const sample = pauses.map(findRepeat).find((probe) => probe !== undefined);
  if (!sample) return [];
  const isProbe = ({ activity }: PlacedCall): boolean => probeKey(activity) === probeKey(sample.activity);
  const first = pauses[0]?.before.slice(-CALLS_IN_A_PROBE) ?? [];
  return [...first, ...pauses.flatMap(({ after }) => after.slice(0, CALLS_IN_A_PROBE))].filter(isProbe);
}

/** Two equal sleeps with no line may well be two lines. */
function isPoll(chain: readonly [Pause, ...Pause[]]): boolean {
  const [{ sleep }] = chain;
  return sleep.activity.polling === true || chain.length > (hasLine(sleep) ? 1 : 2) || chain.some(retries);
}

function timedPolls(steps: readonly Placed[]): Poll[] {
  const chains: [Pause, ...Pause[]][] = [];
  for (const pause of listPauses(steps)) {
    const chain = chains.at(-1);
    const last = chain?.at(-1);
    if (chain && last && continues(last, pause)) chain.push(pause);
    else chains.push([pause]);
  }
  return chains
    .filter(isPoll)
    .map((chain) => ({ sleeps: chain.map(({ sleep }) => sleep) as Poll['sleeps'], probes: listProbes(chain) }));
}

/** With no order to go by: a line that slept more than once, or the only sleep of a test that retried a call. */
function untimedPolls(steps: readonly Placed[]): Poll[] {
  const sleeps = steps.filter(isSleep).filter(({ timed }) => !timed);
  if (sleeps.length === 0) return [];
  const retried = (): boolean =>
    [...groupBy(steps.filter(isCall), ({ activity }) => activity.argv).values()].some(
      (equal) => equal.length > 1 && equal.some(({ activity }) => failed(activity)),
    );
  return [...groupBy(sleeps, sleepSiteKey).values()]
    .filter((here) => here.length > 1 || (sleeps.length === 1 && retried()))
    .map((here) => ({ sleeps: here, probes: [] }));
}

export function findPolls(steps: Sequences): Poll[] {
  return steps.entries
    .filter((entry) => entry.sleeps.length > 0)
    .flatMap((entry) => [
      ...timedPolls(steps.of(entry).filter(({ timed }) => timed)),
      ...untimedPolls(steps.of(entry)),
    ]);
}
