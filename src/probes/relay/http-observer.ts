// Reads the two directions of one connection as HTTP. It sees bytes that are already on their way, and when it
// cannot follow them it only stops looking.
import { HTTPParser } from 'http-parser-js';

const MAX_HEADER_BYTES = 1 << 20;
const SWITCHING_PROTOCOLS = 101;

export interface RequestHead {
  method: string;
  url: string;
  /** With lower-case names. */
  headers: Map<string, string>;
}

/** One request and its answer. `sent` and `ended` are each called once, in that order. */
export interface Exchange {
  requestBody(chunk: Buffer): void;
  sent(): void;
  responseBody(chunk: Buffer): void;
  /** The client left before the answer's end. */
  hungUp(): void;
  /** The client has read nothing since the answer's last piece. Returns what to call once it reads again. */
  stalled(): () => void;
  ended(status: number | undefined): void;
}

interface Pending {
  exchange: Exchange;
  method: string;
  whole: boolean;
  announced: boolean;
  status?: number;
}

type Parser = InstanceType<typeof HTTPParser>;

function headerMap(flat: readonly string[]): Map<string, string> {
  const headers = new Map<string, string>();
  for (let index = 0; index < flat.length; index += 2)
    headers.set(flat[index]?.toLowerCase() ?? '', flat[index + 1] ?? '');
  if (!/^\d+$/.test(headers.get('content-length') ?? '0')) throw new Error('bad Content-Length');
  return headers;
}

function parserFor(type: 'REQUEST' | 'RESPONSE', onBody: (chunk: Buffer) => void): Parser {
  const parser = new HTTPParser(type);
  parser.maxHeaderSize = MAX_HEADER_BYTES;
  parser[HTTPParser.kOnBody] = (chunk, offset, length) => {
    // The parser would go backwards, and round for ever.
    if (length < 0) throw new Error('bad chunk size');
    onBody(chunk.subarray(offset, offset + length));
  };
  return parser;
}

/** Whether the parser can go on. It stops short after a request that asks for an upgrade, which may be refused. */
function feed(parser: Parser, chunk: Buffer, wanted: () => boolean): boolean {
  try {
    for (let offset = 0; offset < chunk.length && wanted();) {
      const consumed = parser.execute(chunk, offset, chunk.length - offset);
      if (typeof consumed !== 'number') return false;
      offset += consumed;
    }
    return wanted();
  } catch {
    return false;
  }
}

export class HttpObserver {
  private readonly pending: Pending[] = [];
  private sending: Pending | undefined;
  private followsRequests = true;
  private followsResponses = true;
  private readonly requests = parserFor('REQUEST', (chunk) => this.sending?.exchange.requestBody(chunk));
  private readonly responses = parserFor('RESPONSE', (chunk) => this.pending[0]?.exchange.responseBody(chunk));

  constructor(begin: (head: RequestHead) => Exchange) {
    this.requests[HTTPParser.kOnHeadersComplete] = ({ method: index, url, headers }) => {
      const method = HTTPParser.methods[index] ?? '';
      this.sending = {
        exchange: begin({ method, url, headers: headerMap(headers) }),
        method,
        whole: false,
        announced: false,
      };
      this.pending.push(this.sending);
    };
    this.requests[HTTPParser.kOnMessageComplete] = () => {
      if (this.sending) this.sending.whole = true;
      this.announceFirst();
    };
    this.responses[HTTPParser.kOnHeadersComplete] = ({ statusCode, headers }) =>
      this.onResponse(statusCode, headerMap(headers));
    this.responses[HTTPParser.kOnMessageComplete] = () => {
      if (this.followsResponses && this.pending[0]?.status !== undefined) this.endFirst();
    };
  }

  fromClient(chunk: Buffer): void {
    this.followsRequests &&= feed(this.requests, chunk, () => this.followsRequests);
  }

  fromEngine(chunk: Buffer): void {
    this.followsResponses &&= feed(this.responses, chunk, () => this.followsResponses);
    // An answer that we cannot follow has no end but the connection's, so no later request can be timed.
    if (!this.followsResponses) this.takeOver();
  }

  clientLeft(): void {
    // On a raw stream the client may only have closed its stdin.
    if (this.followsResponses) this.pending[0]?.exchange.hungUp();
  }

  clientStalled(): (() => void) | undefined {
    return this.pending[0]?.exchange.stalled();
  }

  closed(): void {
    this.followsResponses = false;
    this.takeOver();
    if (this.pending.length > 0) this.endFirst();
  }

  /** Returns the parser's code for what follows: 0 for a body, 1 for none, 2 for another protocol. */
  private onResponse(status: number, headers: Map<string, string>): number {
    const [first] = this.pending;
    if (!first) throw new Error('an answer without a request');
    if (status < 200 && status !== SWITCHING_PROTOCOLS) return 1;
    first.status = status;
    this.announce(first);
    if (first.method === 'HEAD' || status === 204 || status === 304) return 1;
    if (status !== SWITCHING_PROTOCOLS && (headers.has('content-length') || headers.has('transfer-encoding'))) return 0;
    this.followsResponses = false;
    return 2;
  }

  /** The connection is a raw stream from here on. What looked like further requests was its stdin. */
  private takeOver(): void {
    this.followsRequests = false;
    this.pending.splice(1);
  }

  private announceFirst(): void {
    if (this.pending[0]?.whole) this.announce(this.pending[0]);
  }

  private announce(pending: Pending): void {
    if (pending.announced) return;
    pending.announced = true;
    pending.exchange.sent();
  }

  private endFirst(): void {
    const first = this.pending.shift();
    if (first) this.announce(first);
    first?.exchange.ended(first.status);
    this.announceFirst();
  }
}
