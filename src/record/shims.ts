// Puts Perl scripts first on PATH in place of real programs.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatList, quote } from '../model/text.js';
import type { Environment } from '../probes/shared/variables.js';
import { findProgram, type RecorderContext, RecorderUnavailable } from './recorder.js';

export const SHIMS = 'bin';
export const SPARE_SHIMS = 'spare-shims';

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
  /** The real program behind each shim, by its name. */
  readonly installed = new Map<string, string>();
  private shebang = '';

  constructor(private readonly context: RecorderContext) {
    const perl = findProgram('perl', context.env);
    if (perl === undefined) throw new RecorderUnavailable('`perl` is not on PATH; install it');
    this.perl = perl;
    this.folder = context.workspace.path(SHIMS);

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

  /** The #! line that was tried last is the one that the shims get. */
  private passesSelfTest(shebang: string, env: Environment): boolean {
    this.shebang = shebang;
    const script = this.write('self-test', 'shim.pl', { name: 'self-test', real: '/bin/sh' });
    const { status, stderr } = spawnSync(script, ['-c', 'exit 7'], { env, timeout: 5000 });
    return status === 7 && stderr.length === 0;
  }

  /** Shims only what is there, so that `which docker` still tells the truth. */
  install(name: string, probe: string, config: Config, folder = SHIMS): void {
    const real = findProgram(name, this.context.env);
    if (real === undefined) return;
    this.write(`${folder}/${name}`, probe, { ...config, name, real });
    this.context.workspace.afterRun(`${SHIMS}/${name}`, { linkTo: real });
    this.installed.set(name, real);
  }

  listOnPath(): string[] {
    return existsSync(this.folder) ? readdirSync(this.folder) : [];
  }

  /** The settings are written into the script, since it must work under `env -i`. */
  private write(file: string, probe: string, config: Config): string {
    const settings = perlLiteral({ ...config, bin: this.folder });
    const sources = ['shared.pl', probe].map((name) => readFileSync(join(this.context.probes, name), 'utf8'));
    const script = [`#!${this.shebang}`, `our %CONFIG = %{+${settings}};`, ...sources].join('\n');
    return this.context.workspace.install(file, script, 0o755);
  }
}
