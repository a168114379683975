// Puts our code around the functions of Node, of test runners and of SDKs.
import { ignoreErrors } from '../../model/errors.js';

export type AnyFunction = (...args: unknown[]) => unknown;
export type Around = (callThrough: (args?: unknown[]) => unknown, args: unknown[], self: unknown) => unknown;

const followed = new WeakSet<object>();

/** Through a proxy, so that the function keeps its name, its length and its `util.promisify` form. */
export function makeWrapper(real: unknown, around: Around): AnyFunction {
  return new Proxy(real as AnyFunction, {
    apply: (target, self: unknown, args: unknown[]) =>
      around((changed = args) => Reflect.apply(target, self, changed), args, self),
  });
}

export function wrap(owner: object, name: string, around: Around): void {
  const functions = owner as Record<string, unknown>;
  functions[name] = makeWrapper(functions[name], around);
}

/** Tells `listener` of each call before that is made. Its errors are ignored. */
export function observe(owner: object, name: string, listener: (args: unknown[], self: unknown) => void): void {
  wrap(owner, name, (callThrough, args, self) => {
    ignoreErrors(() => listener(args, self));
    return callThrough();
  });
}

/** A runner may hand out one object many times, and it must be wrapped only once. */
export function isFirstSight(target: object): boolean {
  const isNew = !followed.has(target);
  followed.add(target);
  return isNew;
}

/** Tells `listener` of a property's value, and of each later one. Until it has a value, no list of keys shows it. */
export function watchProperty(owner: object, name: string, listener: (value: object) => void): void {
  let value: unknown;
  const set = (next: unknown): void => {
    const isNew = next !== value;
    if (value === undefined) Reflect.defineProperty(owner, name, { enumerable: true });
    value = next;
    if (isNew && next) ignoreErrors(() => listener(next));
  };
  const present = Reflect.getOwnPropertyDescriptor(owner, name);
  if (present && !('value' in present)) return;
  Reflect.defineProperty(owner, name, { configurable: true, get: () => value, set });
  if (present) set(present.value);
}
