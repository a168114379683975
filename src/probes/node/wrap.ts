export type AnyFunction = (...args: unknown[]) => unknown;
export type Around = (callThrough: (args?: unknown[]) => unknown, args: unknown[], self: unknown) => unknown;

/** Through a proxy, so that the function keeps its name, its length and its `util.promisify` form. */
export function wrap<Owner extends object>(owner: Owner, name: keyof Owner, around: Around): void {
  owner[name] = new Proxy(owner[name] as AnyFunction, {
    apply: (real, self: unknown, args: unknown[]) =>
      around((changed = args) => Reflect.apply(real, self, changed), args, self),
  }) as Owner[keyof Owner];
}
