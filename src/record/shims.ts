// Puts Perl scripts first on PATH in place of real programs.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findProgram, type Setting, StepAside, type Variable } from './recorder.js';

type Config = Record<string, string | string[]>;

function perlLiteral(value: string | string[]): string {
  return Array.isArray(value) ? `[${value.map(perlLiteral).join(', ')}]` : `'${value.replace(/['\\]/g, '\\$&')}'`;
}

export class Shims {
  readonly perl: string;
  readonly path: Variable;
  private shebang = '';

  constructor(private readonly setting: Setting) {
    const perl = findProgram('perl', setting.env);
    if (perl === undefined) throw new StepAside('`perl` is not on PATH; install it');
    this.perl = perl;
    this.path = { name: 'PATH', value: setting.workspace.path('bin'), separator: delimiter };

    // The first stops Perl's warning about a locale that is not installed, but needs an `env` that knows -S.
    const works = [`/usr/bin/env -S PERL_SKIP_LOCALE_INIT=1 ${perl} -t -C0`, `${perl} -t`].some((shebang) => {
      this.shebang = shebang;
      const script = this.write('self-test', 'shim.pl', { name: 'self-test', real: '/bin/sh' });
      return spawnSync(script, ['-c', 'exit 7'], { env: {}, timeout: 5000 }).status === 7;
    });
    if (!works) throw new StepAside('the shim failed its self-test; is the temporary folder mounted `noexec`?');
  }

  /** Shims only what is there, so that `which docker` still tells the truth. */
  install(name: string, probe: string, config: Config): boolean {
    const real = findProgram(name, this.setting.env);
    if (real === undefined) return false;
    this.write(`bin/${name}`, probe, { ...config, name, real });
    this.setting.workspace.afterRun(`bin/${name}`, { linkTo: real });
    return true;
  }

  /** The settings are written into the script, since it must work under `env -i`. */
  private write(file: string, probe: string, config: Config): string {
    const pairs = Object.entries({ ...config, bin: this.path.value }).map(
      ([key, value]) => `${key} => ${perlLiteral(value)}`,
    );
    const source = readFileSync(join(this.setting.probes, probe), 'utf8');
    return this.setting.workspace.install(
      file,
      `#!${this.shebang}\nour %CONFIG = (${pairs.join(', ')});\n${source}`,
      0o755,
    );
  }
}
