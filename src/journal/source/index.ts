// What the suite's source says about a sleep. A poll that sleeps only once, with probes that are not docker calls, can
// be told from a fixed sleep in no other way.
import { memoize, only, unique } from '../../model/collections.js';
import { ignoreErrors } from '../../model/errors.js';
import type { Loop } from '../../model/kinds.js';
import { parseLocation } from '../../model/location.js';
import { parseCodeLoops } from './code-loops.js';
import { findTries, type LoopAround } from './loops.js';
import { keepRecipes, parseSleepCommands } from './shell-sleeps.js';

export type ReadSource = (path: string) => string | undefined;

/** Code that reads the clock, or speaks of an expiry. */
const ABOUT_TIME =
  /\b(?:datetime\.(?:utc)?now|time\.(?:time|monotonic|perf_counter)|timedelta|(?:Date|performance)\.now|date \+)|\bnew Date\(\)|expir|(?<![a-z])ttl(?![a-z])/i;
const LINES_AROUND = 4;

function chooseLoop(loops: readonly LoopAround[]): Loop | undefined {
  return loops.some(({ kind }) => kind === 'waiting') ? 'waiting' : loops[0]?.kind;
}

/** A path that is not absolute is in an installed package, and is not read. */
export function openSource(read: ReadSource) {
  const parsing = <T>(parse: (path: string, source: string) => T) =>
    memoize((path: string) => (path.startsWith('/') ? ignoreErrors(() => parse(path, read(path) ?? '')) : undefined));
  const parseCode = parsing(parseCodeLoops);
  const parseScript = parsing((_, source) => parseSleepCommands(source));
  const parseMakefile = parsing((_, source) => parseSleepCommands(keepRecipes(source)));
  const listLoops = memoize((place: string) => {
    const { path, line = 0 } = parseLocation(place);
    return ignoreErrors(() => parseCode(path)?.(line)) ?? [];
  });
  const readLines = parsing((_, source) => source.split('\n'));
  const isAboutTime = memoize((place: string) => {
    const { path, line } = parseLocation(place);
    const nearby = line && readLines(path)?.slice(Math.max(0, line - 1 - LINES_AROUND), line + LINES_AROUND);
    return ABOUT_TIME.test(String(nearby));
  });
  return {
    /** Whether the lines around a sleep suggest that the passing of time is what is tested. */
    isAboutTime,
    /** `places` are the lines that led to a sleep, each as `path:line`. */
    findLoop: (...places: (string | undefined)[]) => chooseLoop(places.flatMap((place) => listLoops(place ?? ''))),
    findTries: (...places: (string | undefined)[]) =>
      findTries(unique(places).flatMap((place) => listLoops(place ?? ''))),
    /** A shell does not say which line it is on. So a command has a line only if no other there could have run it. */
    findCommand(
      script: string,
      given: string | undefined,
      isMakefile = false,
    ): { line: number | undefined; loop: Loop | undefined; tries: number | undefined } {
      const candidates = ((isMakefile ? parseMakefile : parseScript)(script) ?? []).filter(
        ({ argument = given }) => argument === given,
      );
      const loop = only(unique(candidates.map(({ loops }) => chooseLoop(loops))));
      const command = only(candidates);
      // A shell does not say where a function was called from, so the sleeps of its calls cannot be told apart.
      return {
        line: command?.line,
        loop,
        tries: command && !command.isInFunction ? findTries(command.loops) : undefined,
      };
    },
  };
}
