// Times HTTP requests until the headers of their answers come. A suite may make many thousands, so those that follow
// each other closely are written as one line for each calling line. Requests that overlap share their time.
import type { ClientRequest, ClientRequestArgs, IncomingMessage } from 'node:http';
import type { LineOf } from '../../journal/schema.js';
import { now } from '../shared/clock.js';
import { callSite } from './call-site.js';
import { ignoreErrors, type Journal } from './journal.js';
import { afterLoadingBuiltin, loadBuiltin } from './modules.js';
import { observe, wrap } from './wrap.js';

type Site = Pick<LineOf<'requests'>, 'proc' | 'address' | 'caller' | 'origin' | 'within'>;

/** It takes the status of the answer, if one came. */
type EndRequest = (status?: number) => void;

const LONGEST_WINDOW_S = 0.25;
const NO_ANSWER = 0;
const FIRST_ERROR_STATUS = 400;

/** The status with which all requests failed, if there is one. */
function findFailure(statuses: ReadonlySet<number>): number | undefined {
  const [status = NO_ANSWER] = statuses;
  return statuses.size === 1 && (status === NO_ANSWER || status >= FIRST_ERROR_STATUS) ? status : undefined;
}

interface Pool extends Site {
  pending: number;
  count: number;
  seconds: number;
  statuses: Set<number>;
}

class RequestPools {
  private readonly pools = new Map<string, Pool>();
  private pending = 0;
  private windowStart = 0;
  /** The time up to which the pending requests have got their shares. */
  private sharedUntil = 0;

  constructor(private readonly journal: Journal) {}

  /** Returns what ends the request. Only requests that a line of the suite's or a test led to are timed. */
  begin(address: string): EndRequest | undefined {
    const { caller, origin, byRunner } = callSite();
    const { journal } = this;
    if (caller === undefined && (byRunner || !journal.runsTests)) return undefined;
    const time = journal.activityTime();
    if (time - this.windowStart > LONGEST_WINDOW_S) this.write();
    if (this.pools.size === 0) this.windowStart = time;
    this.share();
    const site = { proc: journal.proc, address, caller, origin, within: journal.within };
    const key = Object.values(site).join();
    const pool = this.pools.get(key) ?? { ...site, pending: 0, count: 0, seconds: 0, statuses: new Set() };
    this.pools.set(key, pool);
    pool.count++;
    pool.pending++;
    this.pending++;
    journal.hold(this.write);
    let hasEnded = false;
    return (status = NO_ANSWER) => {
      if (hasEnded) return;
      hasEnded = true;
      this.share();
      pool.statuses.add(status);
      pool.pending--;
      this.pending--;
      journal.hold(this.write);
    };
  }

  private share(): void {
    const time = now();
    for (const pool of this.pools.values()) {
      if (pool.pending > 0) pool.seconds += ((time - this.sharedUntil) * pool.pending) / this.pending;
    }
    this.sharedUntil = time;
  }

  /** A request that is still pending goes on in the next window. */
  private readonly write = (): void => {
    if (this.pending > 0) this.share();
    const until = this.sharedUntil;
    let t = this.windowStart;
    this.windowStart = until;
    for (const [key, pool] of this.pools) {
      const { pending, statuses, ...totals } = pool;
      const failure = pending === 0 ? findFailure(statuses) : undefined;
      Object.assign(pool, { count: 0, seconds: 0, statuses: new Set() });
      if (pending === 0) this.pools.delete(key);
      if (totals.seconds > 0) this.journal.append({ k: 'requests', t, until, failure, ...totals });
      t += totals.seconds;
    }
  };
}

function followHttp(pools: RequestPools): void {
  const endings = new WeakMap<object, EndRequest>();
  // Each request of `http` and `https` is handed to its agent at once, while the caller is still on the stack.
  observe(loadBuiltin('node:http').Agent.prototype, 'addRequest', ([request, options]) => {
    const { host, port, socketPath } = options as ClientRequestArgs;
    const end = socketPath ? undefined : pools.begin(`${String(host)}:${String(port)}`);
    if (!end) return;
    // An answer that upgrades the connection is not published below.
    const asking = request as ClientRequest & { res?: IncomingMessage | null };
    asking.once('close', () => end(asking.res?.statusCode));
    endings.set(asking, end);
  });
  // A listener for `response` would keep Node from discarding an answer that nobody reads.
  loadBuiltin('node:diagnostics_channel').subscribe('http.client.response.finish', (message) => {
    const { request, response } = message as { request: object; response: IncomingMessage };
    ignoreErrors(() => endings.get(request)?.(response.statusCode));
  });
}

function findAddress(resource: unknown): string {
  const { hostname, port, protocol } = new URL((resource as Partial<Request>).url ?? (resource as string));
  return `${hostname}:${port || (protocol === 'https:' ? '443' : '80')}`;
}

export function recordRequests(journal: Journal): void {
  const pools = new RequestPools(journal);
  afterLoadingBuiltin('http', () => followHttp(pools));
  if (!('fetch' in globalThis)) return;
  wrap(globalThis, 'fetch', (callThrough, [resource]) => {
    const end = ignoreErrors(() => pools.begin(findAddress(resource)));
    const answer = callThrough() as Promise<Response>;
    if (!end) return answer;
    const noteAnswer = (response: Response): Response => {
      ignoreErrors(() => end(response.status));
      return response;
    };
    return answer.then(noteAnswer).finally(end);
  });
}
