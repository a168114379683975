// What the suite's source says about a sleep. A poll that sleeps only once, with probes that are not docker calls, can
// be told from a fixed sleep in no other way.
import { memoize, only, unique } from '../../model/collections.js';
import { ignoreErrors } from '../../model/errors.js';
import type { Loop } from '../../model/kinds.js';
import { parseLocation } from '../../model/location.js';
import { parseCodeLoops } from './code-loops.js';
import { keepRecipes, parseSleepCommands } from './shell-sleeps.js';

export type ReadSource = (path: string) => string | undefined;

function chooseLoop(loops: readonly Loop[]): Loop | undefined {
  return loops.includes('waiting') ? 'waiting' : loops[0];
}

/** A path that is not absolute is in an installed package, and is not read. */
export function openSource(read: ReadSource) {
  const parsing = <T>(parse: (path: string, source: string) => T) =>
    memoize((path: string) => (path.startsWith('/') ? ignoreErrors(() => parse(path, read(path) ?? '')) : undefined));
  const [parseCode, parseScript] = [parsing(parseCodeLoops), parsing((_, source) => parseSleepCommands(source))];
  const parseMakefile = parsing((_, source) => parseSleepCommands(keepRecipes(source)));
  const listLoops = memoize((place: string) => {
    const { path, line = 0 } = parseLocation(place);
    return ignoreErrors(() => parseCode(path)?.(line)) ?? [];
  });
  return {
    /** `places` are the lines that led to a sleep, each as `path:line`. */
    findLoop: (...places: (string | undefined)[]) => chooseLoop(places.flatMap((place) => listLoops(place ?? ''))),
    /** A shell does not say which line it is on. So a command has a line only if no other there could have run it. */
    findCommand(
      script: string,
      given: string | undefined,
      isMakefile = false,
    ): { line: number | undefined; loop: Loop | undefined } {
      const candidates = ((isMakefile ? parseMakefile : parseScript)(script) ?? []).filter(
        ({ argument = given }) => argument === given,
      );
      return { line: only(candidates)?.line, loop: only(unique(candidates.map(({ loops }) => chooseLoop(loops)))) };
    },
  };
}
