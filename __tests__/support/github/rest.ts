// What the routes of the REST API share, as GitHub's documentation describes it.
import { json, type Reply, type Request, type Route } from './server.js';

const DEFAULT_PAGE_SIZE = 30;
const LARGEST_PAGE_SIZE = 100;

export const FORBIDDEN = json(403, { message: 'Resource not accessible by integration' });
export const NOT_FOUND = json(404, { message: 'Not Found' });

/** One page of `items`, with the `link` header. `key` names the list where the answer wraps it. */
export function page({ url }: Request, items: readonly object[], key?: string): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? DEFAULT_PAGE_SIZE), LARGEST_PAGE_SIZE);
  const [number, last] = [Number(url.searchParams.get('page') ?? 1), Math.ceil(items.length / size)];
  const relations = {
    ...(number > 1 && { prev: number - 1, first: 1 }),
    ...(number < last && { next: number + 1, last }),
  };
  const links = Object.entries(relations).map(([relation, target]) => {
    const link = new URL(url);
    link.searchParams.set('page', String(target));
    return `<${link.href}>; rel="${relation}"`;
  });
  const shown = items.slice((number - 1) * size, number * size);
  const reply = json(200, key === undefined ? shown : { total_count: items.length, [key]: shown });
  return links.length > 0 ? { ...reply, headers: { ...reply.headers, link: links.join(', ') } } : reply;
}

export type Permission = 'actions: read' | 'pull-requests: write';

export interface Access {
  readonly repository: string;
  readonly token: string;
  readonly permissions: Set<Permission>;
}

/** `route` is `METHOD /path` below the repository, and each `*` in it is passed to `handle`. */
export function repositoryRoute(access: Access, permission: Permission, route: string, handle: Route['handle']): Route {
  const [method = '', path = ''] = route.split(' ');
  return {
    method,
    path: new RegExp(`^/repos/${access.repository}${path.replaceAll('*', '([^/]+)')}$`),
    handle(request, ...groups) {
      if (request.headers.authorization?.split(' ')[1] !== access.token)
        return json(401, { message: 'Bad credentials' });
      return access.permissions.has(permission) ? handle(request, ...groups) : FORBIDDEN;
    },
  };
}
