/** A place in the suite's source. Files, and the recorders, write it as `path:line`. */
export interface Location {
  path: string;
  line?: number | undefined;
}

type Maybe<T, Result> = T extends undefined ? undefined : Result;

export function parseLocation<T extends string | undefined>(text: T): Maybe<T, Location> {
  const [, path = text, line] = /^(.*):([1-9]\d{0,8})$/s.exec(text ?? '') ?? [];
  return (path === undefined ? undefined : { path, line: line && Number(line) }) as Maybe<T, Location>;
}

export function formatLocation<T extends Location | undefined>(location: T): Maybe<T, string> {
  return (location?.line === undefined ? location?.path : `${location.path}:${location.line}`) as Maybe<T, string>;
}

export function isLocation(value: unknown): value is Location {
  return typeof value === 'object' && value !== null && 'path' in value;
}
