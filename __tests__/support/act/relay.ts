import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import * as v from 'valibot';
import { type Reply, type Request, serve } from '../github/server.js';

const CreateArtifact = v.looseObject({ name: v.string(), expires_at: v.optional(v.string()) });

export interface Relay {
  url: string;
  /** The expiry that each upload asked for, by artifact name. act itself keeps none. */
  expiries: Map<string, Date>;
}

/**
 * act 0.2.87's artifact server refuses what @actions/artifact 6.3 sends, for two reasons; this mends both.
 * The Host header passes unchanged, so the URLs that act signs lead back through here.
 */
export async function startRelay(actPort: number): Promise<Relay> {
  const expiries = new Map<string, Date>();
  const url = await serve((request) => {
    restoreSignaturePadding(request.url);
    if (!request.url.pathname.endsWith('/CreateArtifact')) return forward(request, actPort);

    // act rejects fields that it does not know.
    const { mime_type: _unknownToAct, ...message } = v.parse(CreateArtifact, JSON.parse(request.body.toString()));
    if (message.expires_at) expiries.set(message.name, new Date(message.expires_at));
    return forward({ ...request, body: Buffer.from(JSON.stringify(message)) }, actPort);
  });
  return { url, expiries };
}

/** The Azure client drops the trailing `=` of act's base64 signature. */
function restoreSignaturePadding(url: URL): void {
  const signature = url.searchParams.get('sig');
  if (signature !== null) url.searchParams.set('sig', signature.padEnd(Math.ceil(signature.length / 4) * 4, '='));
}

async function forward({ method, url, headers, body }: Request, port: number): Promise<Reply> {
  const { 'transfer-encoding': _chunked, ...kept } = headers;
  const outgoing = http.request({
    host: '127.0.0.1',
    port,
    method,
    path: url.pathname + url.search,
    headers: { ...kept, 'content-length': body.length },
  });
  const [response] = (await once(outgoing.end(body), 'response')) as [http.IncomingMessage];
  return { status: response.statusCode ?? 502, headers: response.headers, body: await buffer(response) };
}
