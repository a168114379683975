// GitHub's REST API, through Octokit. Every request can be aborted, none is retried, and answers are validated.
import * as v from 'valibot';
import { LIMITS } from '../../model/limits.js';
import { tooLarge } from './zip.js';

const PAGE_SIZE = 100;

type Parameters = Record<string, string | number>;
type Octokit = ReturnType<typeof import('@actions/github').getOctokit>;

export class Api {
  private constructor(
    private readonly octokit: Octokit,
    private readonly signal: AbortSignal,
  ) {}

  static async connect(token: string, signal: AbortSignal): Promise<Api> {
    const { getOctokit } = await import('@actions/github');
    const silent = (): void => undefined;
    return new Api(getOctokit(token, { log: { debug: silent, info: silent, warn: silent, error: silent } }), signal);
  }

  /** `{owner}` and `{repo}` in a route are this repository's. */
  async request<S extends v.GenericSchema>(
    schema: S,
    route: string,
    parameters: Parameters = {},
  ): Promise<v.InferOutput<S>> {
    return v.parse(schema, (await this.send(route, parameters)).data);
  }

  /** A page at a time, so that the caller can stop early. `key` names the list, where the answer wraps it. */
  async *pages<S extends v.GenericSchema>(
    item: S,
    route: string,
    parameters: Parameters,
    { key, maxPages }: { key?: string; maxPages: number },
  ): AsyncGenerator<v.InferOutput<S>[]> {
    for (let page = 1; page <= maxPages; page++) {
      const response = await this.send(route, { ...parameters, per_page: PAGE_SIZE, page });
      const list: unknown =
        key === undefined ? response.data : v.parse(v.record(v.string(), v.unknown()), response.data)[key];
      const items = v.parse(v.array(v.unknown()), list);
      yield items.flatMap((candidate) => {
        const result = v.safeParse(item, candidate);
        return result.success ? [result.output] : [];
      });
      if (!response.headers.link?.includes('rel="next"')) return;
    }
  }

  async download(route: string, parameters: Parameters): Promise<Buffer> {
    const response = await this.send(route, parameters, { parseSuccessResponseBody: false });
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of response.data as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      if (bytes > LIMITS.downloadBytes) throw tooLarge(LIMITS.downloadBytes);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  private send(route: string, parameters: Parameters, request: object = {}) {
    const [owner, repo] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
    const repository = route.includes('{owner}') ? { owner, repo } : {};
    return this.octokit.request(route, { ...repository, ...parameters, request: { ...request, signal: this.signal } });
  }
}

export function httpStatus(error: unknown): number | undefined {
  return v.is(v.object({ status: v.number() }), error) ? error.status : undefined;
}

export function isRateLimit(error: unknown): boolean {
  return httpStatus(error) === 429 || (httpStatus(error) === 403 && /rate limit/i.test(String(error)));
}
