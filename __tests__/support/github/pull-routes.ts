import * as v from 'valibot';
import { type Access, FORBIDDEN, NOT_FOUND, page, repositoryRoute } from './rest.js';
import { json, type Reply, type Request, type Route } from './server.js';

export const LONGEST_COMMENT = 65_536;

export interface Comment {
  id: number;
  issue: number;
  body: string;
  /** Null once the account is deleted. */
  user: { login: string } | null;
}

export interface PullRequest {
  number: number;
  head: { label: string; sha: string };
}

interface Pulls extends Access {
  readonly serverUrl: string;
  readonly login: string;
  readonly pulls: PullRequest[];
  readonly comments: Comment[];
}

/** Open pull requests, their comments, and whose token it is. */
export function pullRoutes(github: Pulls): Route[] {
  const route = (spec: string, handle: Route['handle']) =>
    repositoryRoute(github, 'pull-requests: write', spec, handle);

  function write(comment: Comment, request: Request, status: number): Reply {
    const { body } = v.parse(v.object({ body: v.string() }), JSON.parse(request.body.toString()));
    if (body.length > LONGEST_COMMENT) return json(422, { message: 'Validation Failed' });
    comment.body = body;
    if (!github.comments.includes(comment)) github.comments.push(comment);
    const html_url = `${github.serverUrl}/${github.repository}/pull/${comment.issue}#issuecomment-${comment.id}`;
    return json(status, { ...comment, html_url });
  }

  return [
    route('GET /pulls', (request) =>
      page(
        request,
        github.pulls.filter(({ head }) => head.label === (request.url.searchParams.get('head') ?? head.label)),
      ),
    ),
    route('GET /issues/*/comments', (request, number) =>
      page(
        request,
        github.comments.filter(({ issue }) => issue === Number(number)),
      ),
    ),
    route('POST /issues/*/comments', (request, number) => {
      const id = github.comments.length + 1;
      return write({ id, issue: Number(number), body: '', user: { login: github.login } }, request, 201);
    }),
    // Write access is enough to edit anyone's comment.
    route('PATCH /issues/comments/*', (request, id) => {
      const comment = github.comments.find((candidate) => candidate.id === Number(id));
      return comment ? write(comment, request, 200) : NOT_FOUND;
    }),
    {
      method: 'GET',
      path: /^\/user$/,
      handle: () => (github.login.endsWith('[bot]') ? FORBIDDEN : json(200, { login: github.login })),
    },
    { method: 'POST', path: /^\/graphql$/, handle: () => json(200, { data: { viewer: { login: github.login } } }) },
  ];
}
