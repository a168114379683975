// What the source around a sleep says. A poll that sleeps only once, with probes that are not docker calls, can be
// told from a fixed sleep in no other way. Blocks are found by indentation, which serves Python, JavaScript and shell.

export type ReadSource = (path: string) => string | undefined;

const WAITING_LOOP = /(?:^|[;&|{(]\s*)(?:while|until)\b|^do\s*\{/;
const COUNTING_LOOP = /^(?:async )?for\b/;
const LEAVES_LOOP = /\b(?:break|return)\b/;
const FUNCTION = /^(?:async )?def\b|^@test\b|\bfunction\b|=>\s*\{$|\(\)\s*\{$/;
const NAMES_A_SLEEP = /sleep|settimeout|scheduler|delay|nap|pause/i;

function indentOf(line: string): number {
  return line.search(/\S/);
}

function leaves(lines: readonly string[], header: number): boolean {
  const depth = indentOf(lines[header] ?? '');
  const end = lines.findIndex((line, index) => index > header && indentOf(line) >= 0 && indentOf(line) <= depth);
  return lines.slice(header, end < 0 ? undefined : end).some((line) => LEAVES_LOOP.test(line));
}

/** Whether the line is in a loop that can end early, within its own function. */
function isInPoll(lines: readonly string[], index: number): boolean {
  let depth = Infinity;
  for (let above = index; above >= 0 && depth > 0; above--) {
    const line = lines[above] ?? '';
    const code = line.trim();
    if (code === '' || /^(?:#|\/\/|do$)/.test(code) || indentOf(line) >= depth) continue;
    if (WAITING_LOOP.test(code) || (COUNTING_LOOP.test(code) && leaves(lines, above))) return true;
    if (above < index && FUNCTION.test(code)) return false;
    depth = indentOf(line);
  }
  return false;
}

export class SleepSource {
  private readonly files = new Map<string, string[] | undefined>();
  private readonly verdicts = new Map<string, boolean>();
  private readonly commands = new Map<string, { line?: number; polling: boolean }>();

  constructor(private readonly read: ReadSource) {}

  /** A sleep whose own line names none is a package's, retrying something on that line's behalf. */
  polls(caller: string | undefined, origin: string | undefined): boolean {
    return this.atPlace(caller, true) || (origin !== caller && this.atPlace(origin, false));
  }

  /** A shell does not say which line it is on. A script's only `sleep 2` is it; of several, all may be in polls. */
  ofCommand(script: string, argument: string): { line?: number; polling: boolean } {
    const key = `${argument} ${script}`;
    let known = this.commands.get(key);
    if (!known) {
      const lines = this.linesOf(script) ?? [];
      const candidates = lines.flatMap((line, index) =>
        [...line.replace(/(?:^|\s)#.*/, '').matchAll(/(?<![\w-])sleep +["']?([^\s;&|)"']+)/g)]
          .filter(([, given = '']) => given === argument || given.startsWith('$'))
          .map(() => index),
      );
      const [first, second] = candidates;
      const polling = first !== undefined && candidates.every((index) => isInPoll(lines, index));
      this.commands.set(
        key,
        (known = first !== undefined && second === undefined ? { line: first + 1, polling } : { polling }),
      );
    }
    return known;
  }

  private atPlace(place: string | undefined, isCaller: boolean): boolean {
    const key = `${String(isCaller)} ${place ?? ''}`;
    let verdict = this.verdicts.get(key);
    if (verdict === undefined) {
      const [, path = '', number] = /^(.*):(\d+)$/.exec(place ?? '') ?? [];
      const [lines = [], index] = [this.linesOf(path), Number(number) - 1];
      const line = lines[index];
      verdict = line !== undefined && (isInPoll(lines, index) || (isCaller && !NAMES_A_SLEEP.test(line)));
      this.verdicts.set(key, verdict);
    }
    return verdict;
  }

  private linesOf(path: string): string[] | undefined {
    if (!this.files.has(path)) this.files.set(path, path.startsWith('/') ? this.read(path)?.split('\n') : undefined);
    return this.files.get(path);
  }
}
