// Waits for answers over the network. The hooks time HTTP requests, and other waits show in a container's traffic and CPU.
import { groupBy, largest, sumBy } from '../model/collections.js';
import { type Interval, IntervalIndex, roundToMicro, toInterval, toPeriod } from '../model/intervals.js';
import type { Requests } from '../model/kinds.js';
import { locateSite } from './calls.js';
import type { Owner } from './entries.js';
import type { Journal } from './journal.js';
import type { Context } from './observed-calls.js';
import type { SampledTime } from './sampled-time.js';
import { BUSY_SHARE, type LineOf } from './schema.js';

type Sample = LineOf<'sample'>;
type Address = LineOf<'container-address'>;

/** These reach the ports that the engine publishes. */
const THIS_MACHINE =
  /^(?:(?:.*\.)?localhost(?:\..*)?|127\..*|0\.0\.0\.0|\[?::1?\]?|172\.\d+\.0\.1|(?:host\.)?docker(?:\.internal)?)$/;
/** A container's addresses are noted a moment after it has started. */
const ADDRESS_LAG_S = 1;
/** A shorter burst of traffic is a probe or a keep-alive. */
const SHORTEST_EXCHANGE_S = 0.15;
/** A sample's counters are read a moment after its time, and a connection closes a moment after its answer. */
const TRAFFIC_SLACK_S = 0.05;
const SHORTEST_PART_S = 0.001;
const LONGEST_JOINED_GAP_S = 0.02;

function makeAddressFinder(journal: Journal): (address: string, time: number) => Address | undefined {
  const parts = journal
    .all('container-address')
    .flatMap((line) => [...line.addresses, `${line.title}:`].map((part) => ({ part, line })));
  const byPart = groupBy(parts, ({ part }) => part);
  return (address, time) => {
    const colon = address.lastIndexOf(':');
    const host = address.slice(0, colon);
    const holders = byPart.get(THIS_MACHINE.test(host) ? address.slice(colon) : `${host}:`) ?? [];
    // A port may be used again, and then belongs to the container that took it last.
    const holder =
      holders.findLast(({ line }) => line.t <= time) ?? holders.find(({ line }) => line.t <= time + ADDRESS_LAG_S);
    return holder?.line;
  };
}

/** Returns the stretches in which a hook timed the requests to containers. */
function addTimedRequests({ journal, owners }: Context): Interval[] {
  const findAddress = makeAddressFinder(journal);
  return journal.all('requests').flatMap((line) => {
    const { proc, t, until, seconds, count, failure, within } = line;
    const { entry, phase, fixture } = owners.inProcess(proc, t, within) ?? owners.outside(true);
    const { id, title } = findAddress(line.address, until) ?? {};
    const facts = { service: title, container: id, count, failure, phase, fixture, ...locateSite(line, journal) };
    entry.activities.push({ kind: 'requests', ...journal.timing({ start: t, end: t + seconds }), ...facts });
    return id === undefined ? [] : { start: journal.offset(t), end: journal.offset(until) };
  });
}

function measureWork({ containers = {}, disk = {} }: Sample, id: string): number {
  return (containers[id] ?? 0) + (disk[id] ?? 0);
}

/** Each row of samples in which the container was talking with the host, or owed it an answer. */
function listExchanges(samples: readonly Sample[], turns: readonly number[], id: string): Sample[][] {
  const exchanges: Sample[][] = [];
  for (const [position, index] of turns.entries()) {
    const previous = turns[position - 1] ?? index;
    const between = samples.slice(previous + 1, index);
    const [before, after] = [samples[previous]?.traffic?.[id], samples[index]?.traffic?.[id]];
    const wasOwed = Boolean(after?.sent) && (after?.took === 0 || before?.sent === 0);
    const wasAtWork = between.every((one) => measureWork(one, id) > (one.t - one.since) * BUSY_SHARE);
    const last = wasOwed || wasAtWork ? exchanges.at(-1) : undefined;
    if (!last) exchanges.push(samples.slice(index, index + 1));
    else for (const sample of samples.slice(previous + 1, index + 1)) last.push(sample);
  }
  return exchanges.filter((own) => sumBy(own, ({ t, since }) => t - since) >= SHORTEST_EXCHANGE_S);
}

/** For each sample in an exchange, the container that worked the most meanwhile. */
function findAwaited(samples: readonly Sample[], sampled: SampledTime): Map<Sample, string> {
  const turns = samples.flatMap(({ traffic = {}, among_containers }, index) =>
    among_containers ? [] : Object.keys(traffic).map((id) => ({ id, index })),
  );
  const awaited = new Map<Sample, string>();
  for (const [id, own] of groupBy(turns, (turn) => turn.id)) {
    const indexes = sampled.isForeign(id) ? [] : own.map(({ index }) => index);
    for (const sample of listExchanges(samples, indexes, id).flat()) {
      const [busiest = id] = largest([awaited.get(sample) ?? id, id], 1, (one) => measureWork(sample, one));
      awaited.set(sample, busiest);
    }
  }
  return awaited;
}

/** A wait that closely follows one for the same container becomes a part of that, so that not each sample has its own. */
function addWait({ entry, phase, fixture }: Owner, wait: Requests): void {
  const last = entry.activities.at(-1);
  const isAlike = last?.kind === 'requests' && last.container === wait.container && last.count === undefined;
  const gap =
    isAlike && last.phase === phase && last.fixture === fixture ? (wait.start_s ?? 0) - toInterval(last).end : Infinity;
  if (last && Math.abs(gap) < LONGEST_JOINED_GAP_S) last.duration_s = roundToMicro(last.duration_s + wait.duration_s);
  else entry.activities.push({ ...wait, phase, fixture });
}

/** The part of an exchange in which the suite's own processes were not at work is a wait for the container. */
function addInferredRequests({ journal }: Context, sampled: SampledTime, timed: IntervalIndex<Interval>): void {
  const titles = new Map(journal.all('container-address').map(({ id, title }) => [id, title]));
  const awaited = [...findAwaited(journal.all('sample'), sampled)].sort(([a], [b]) => a.t - b.t);
  for (const [{ since, t, cpu = 0 }, id] of awaited) {
    const whole = { start: journal.offset(since), end: journal.offset(t) };
    const touched =
      timed.overlapping({ start: whole.start - TRAFFIC_SLACK_S, end: whole.end + TRAFFIC_SLACK_S }).length > 0;
    // A sample that holds timed requests has their traffic, so the rest of it says nothing.
    for (const part of touched ? [] : sampled.cut(whole)) {
      const owner = sampled.findOwner(part);
      const waiters = owner.among?.length ? owner.among : [owner];
      const share = 1 - cpu / (t - since) / waiters.length;
      for (const waiter of waiters) {
        const free = sampled.withoutWaits(part, waiter.entry);
        const waits = free.map(({ start, end }) => toPeriod({ start, end: start + (end - start) * share }));
        for (const wait of waits.filter(({ duration_s }) => duration_s >= SHORTEST_PART_S)) {
          addWait(waiter, { kind: 'requests', ...wait, service: titles.get(id), container: id });
        }
      }
    }
  }
}

export function addRequests(context: Context, sampled: SampledTime): void {
  addInferredRequests(context, sampled, new IntervalIndex(addTimedRequests(context)));
}
