// Puts Perl scripts first on PATH in place of real programs.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import { memoize } from '../model/collections.js';
import { ignoreErrors } from '../model/errors.js';
import { formatList, quote } from '../model/text.js';
import type { Environment } from '../probes/shared/variables.js';
import { findProgram, listPathFolders, RecorderUnavailable, type ToolsContext } from './recorder.js';

/** The folder on PATH. It has a link to each script whose real program is there, so that `which` tells the truth. */
export const SHIMS = 'bin';
export const SHIM_SCRIPTS = 'shims';

type Config = Record<string, string | object>;

function perlLiteral(value: unknown): string {
  if (typeof value === 'string') return `'${value.replace(/['\\]/g, '\\$&')}'`;
  if (Array.isArray(value)) return `[${value.map(perlLiteral).join(', ')}]`;
  const pairs = Object.entries(value as object).map(([key, inner]) => `${key} => ${perlLiteral(inner)}`);
  return `{${pairs.join(', ')}}`;
}

export class Shims {
  readonly perl: string;
  readonly folder: string;
  /** The real program behind each shim at the start, by its name. */
  readonly installed = new Map<string, string | undefined>();
  private shebang = '';
  private readonly readProbe = memoize((name: string) => readFileSync(join(this.context.probes, name), 'utf8'));

  constructor(private readonly context: ToolsContext) {
    const perl = findProgram('perl', context.env);
    if (perl === undefined) throw new RecorderUnavailable('`perl` is not on PATH; install it');
    this.perl = perl;
    // An earlier suite may have put a program of its own there, as by `mv new "$(which docker-compose)"`.
    rmSync(context.tools.path(SHIMS), { recursive: true, force: true });
    this.folder = context.tools.makeFolder(SHIMS);

    const perlVariables = Object.entries(context.env).filter(([name]) => name.startsWith('PERL'));
    // The first stops Perl's warning about a locale that is not installed, but needs an `env` that knows -S.
    const shebangs = [`/usr/bin/env -S PERL_SKIP_LOCALE_INIT=1 ${perl} -t -C0`, `${perl} -t`];
    const worksWith = (variables: typeof perlVariables): boolean =>
      shebangs.some((shebang) => this.passesSelfTest(shebang, Object.fromEntries(variables)));
    if (worksWith(perlVariables)) return;
    if (!worksWith([]))
      throw new RecorderUnavailable('the shim failed its self-test; is the temporary folder mounted `noexec`?');
    // Perl reads some of its variables before any script, and would fail or complain in every call.
    const refused = perlVariables.filter((variable) => !worksWith([variable])).map(([name]) => quote(name));
    throw new RecorderUnavailable(
      `Perl does not start cleanly with this value of ${formatList(refused) || 'its variables'}`,
    );
  }

  /** The #! line that was tried last is the one that the shims get. BusyBox is a shell only under the name `sh`. */
  private passesSelfTest(shebang: string, env: Environment): boolean {
    this.shebang = shebang;
    const script = this.write('self-test', 'shim.pl', { name: 'sh', real: '/bin/sh' });
    const { status, stderr } = spawnSync(script, ['-c', 'exit 7'], { env, timeout: 5000 });
    return status === 7 && stderr.length === 0;
  }

  install(name: string, probe: string, config: Config): void {
    const real = findProgram(name, this.context.env);
    this.write(`${SHIM_SCRIPTS}/${name}`, probe, { ...config, name, real: real ?? '' });
    this.installed.set(name, real);
    this.offer(name, real !== undefined);
  }

  /** The size of an installed shim, in bytes. */
  measure(name: string): number {
    return statSync(this.context.tools.path(`${SHIM_SCRIPTS}/${name}`)).size;
  }

  /** A script that a shim runs only when it has to. The suite may remove our bundle, or be a user who cannot read it. */
  installPart(probe: string): string {
    return this.context.tools.install(probe, this.readProbe(probe), 0o644);
  }

  /** Removes the shims of the folder's last run that this one has no use for. */
  removeOthers(): void {
    const scripts = this.context.tools.makeFolder(SHIM_SCRIPTS);
    for (const name of readdirSync(scripts).filter((one) => !this.installed.has(one))) rmSync(join(scripts, name));
  }

  /** Follows the programs that the suite installs or removes. Returns what stops that. */
  followPrograms(): () => void {
    const { env } = this.context;
    const follow = (folder: string) =>
      watch(folder, { persistent: false }, (_, name) => {
        if (name === null || !this.installed.has(name)) return;
        if (findProgram(name, { PATH: folder })) this.offer(name, true);
        else if (!findProgram(name, env)) this.offer(name, false);
      }).on('error', () => undefined);
    const watchers = listPathFolders(env).map((folder) => ignoreErrors(() => follow(folder)));
    return () => {
      for (const watcher of watchers) watcher?.close();
    };
  }

  listOnPath(): string[] {
    return existsSync(this.folder) ? readdirSync(this.folder) : [];
  }

  private offer(name: string, isThere: boolean): void {
    const link = join(this.folder, name);
    // The link may be there already, or the folder gone.
    ignoreErrors(() => (isThere ? symlinkSync(`../${SHIM_SCRIPTS}/${name}`, link) : rmSync(link, { force: true })));
  }

  /** The settings are written into the script, since it must work under `env -i`. */
  private write(file: string, probe: string, config: Config): string {
    const { tools } = this.context;
    const settings = perlLiteral({ ...config, bin: this.folder, claim: tools.claim });
    const sources = ['shared.pl', ...(probe === 'shim.pl' ? [] : ['adding.pl']), probe].map(this.readProbe);
    return tools.install(file, [`#!${this.shebang}`, `our %CONFIG = %{+${settings}};`, ...sources].join('\n'), 0o755);
  }
}
