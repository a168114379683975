// The one table behind the action's inputs, the command line's flags, `action.yml` and the README.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ignoreErrors } from '../model/errors.js';
import { truncate } from '../model/text.js';
import { Redactor, secretValues } from '../redact/redactor.js';
import * as value from './option-values.js';

export interface Option<T> {
  description: string;
  default?: string;
  /** Stands for the value in `--help`. */
  placeholder?: string;
  /** One item a line; as a flag it may be repeated. */
  multiline?: boolean;
  /** An empty value means "none" here, and not "the default". */
  mayBeEmpty?: boolean;
  parse: (raw: string) => T;
}

export const OPTIONS = {
  run: {
    description:
      "The suite's command, run as `shell: bash` would. Without it the step only merges files that are already there.",
    parse: value.unlessEmpty(value.text),
  },
  'working-directory': {
    description: 'Where the suite runs. Other paths are relative to it.',
    default: '.',
    placeholder: 'DIR',
    parse: value.text,
  },
  arch: {
    description:
      "Names the report and the artifact. By default the machine's, as Docker spells it. `linux/arm/v7` becomes `arm-v7`.",
    placeholder: 'NAME',
    parse: value.unlessEmpty(value.arch),
  },
  path: {
    description:
      'The profile files to merge. Give one file, folder or glob on each line; a line that starts with `!` excludes. With `run`, files that the run did not write or change are left out.',
    default: 'docker-test-profile-*.json',
    placeholder: 'GLOB',
    multiline: true,
    parse: value.lines,
  },
  'test-results': {
    description:
      'The JUnit XML, TRX or `go test -json` files that give tests where no recorder sees them: `auto` (those that the run wrote under the working directory), `none`, or one file, folder or glob on each line.',
    default: 'auto',
    placeholder: 'GLOB',
    multiline: true,
    parse: value.autoOrPaths,
  },
  'profile-env': {
    description: '`NAME=value` lines set for the suite.',
    default: 'DOCKER_TEST_PROFILE=1\nHERMES_DOCKER_TEST_PROFILE=1',
    placeholder: 'NAME=VALUE',
    multiline: true,
    mayBeEmpty: true,
    parse: value.variables,
  },
  record: {
    description:
      "Which recorders run: `auto`, `all`, `none`, or a list out of `cli`, `pytest`, `node`, `api`, `events`. `auto` runs them all, but sets `DOCKER_HOST` only for a project whose Docker SDK is not Python's or Node's. `all` and `api` always set it.",
    default: 'auto',
    placeholder: 'LIST',
    parse: value.recorders,
  },
  ignore: {
    description:
      'Findings to leave out because they are by design. Give one on each line: a rule, as in `leaked-container`, or a rule and a glob of paths, as in `fixed-sleep tests/expiry/**`.',
    placeholder: 'RULE',
    multiline: true,
    parse: value.ignored,
  },
  'timeout-minutes': {
    description: 'Ends the suite after this long, and still reports.',
    placeholder: 'N',
    parse: value.unlessEmpty(value.minutes),
  },
  'output-directory': {
    description: 'The folder that the four report files are written to. By default it is the working directory.',
    placeholder: 'DIR',
    parse: value.text,
  },
  'artifact-name': {
    description: 'By default `docker-test-profile-<arch>`. If the name is taken, a number is added.',
    parse: value.unlessEmpty(value.artifactName),
  },
  'retention-days': {
    description: "How many days the artifacts are kept. If the repository's limit is lower, that is used.",
    default: '14',
    parse: value.days,
  },
  'if-no-files-found': {
    description: '`warn`, `error` or `ignore`, when nothing at all was recorded or found.',
    default: 'warn',
    placeholder: 'WHAT',
    parse: value.oneOf('warn', 'error', 'ignore'),
  },
  'upload-artifact': { description: 'Whether to upload the report files.', default: 'true', parse: value.boolean },
  'page-artifact': {
    description:
      'How the timeline page is uploaded as an artifact of its own: `zipped`, `unzipped` or `none`. An unzipped page opens in one click, but a job that downloads it needs download-artifact v8.',
    default: 'zipped',
    parse: value.oneOf('zipped', 'unzipped', 'none'),
  },
  'job-summary': { description: 'Whether to write the job summary.', default: 'true', parse: value.boolean },
  baseline: {
    description:
      'What to compare with: `auto` (in the action, recent runs of the base branch; needs `actions: read`), `none`, or paths of profiles, one a line.',
    default: 'auto',
    placeholder: 'PROFILE',
    multiline: true,
    parse: value.autoOrPaths,
  },
  'fail-on-regression': {
    description: 'Whether a regression against the baseline is a failure.',
    default: 'false',
    parse: value.boolean,
  },
  'github-token': {
    description: 'The token used to download profiles from earlier runs. It needs `actions: read`.',
    default: '${{ github.token }}',
    mayBeEmpty: true,
    parse: value.expression,
  },
  'job-context': {
    description:
      'Any text that tells this leg from others with the same artifact name, so that each finds its own baselines. In a reusable workflow, give it `toJSON(inputs)`. Only a hash of it is kept.',
    default: '${{ toJSON(matrix) }}',
    mayBeEmpty: true,
    parse: value.expression,
  },
} satisfies Record<string, Option<unknown>>;

export type OptionName = keyof typeof OPTIONS;
export type Parsed<Table> = { [Name in keyof Table]: Table[Name] extends Option<infer T> ? T : never };
export type Options = Parsed<typeof OPTIONS>;

/** Every mistake in what the user asked for, found before any work. */
export class UsageError extends Error {
  constructor(readonly mistakes: readonly string[]) {
    super(mistakes.join('\n'));
  }
}

export interface OptionSource {
  raw: (name: string) => string | undefined;
  /** The option as the user wrote it: `arch` or `--arch`. */
  spell: (name: string) => string;
  env: Readonly<Record<string, string | undefined>>;
}

/** `checks` are for what a value alone does not show. */
export function parseTable<Table extends Record<string, Option<unknown>>>(
  table: Table,
  source: OptionSource,
  checks: Partial<Record<string, (raw: string) => void>> = {},
): Parsed<Table> {
  const redactor = new Redactor(secretValues(source.env));
  const mistakes: string[] = [];
  const parsed = Object.entries(table).map(([name, option]) => {
    const given = source.raw(name)?.trim();
    const raw = given === undefined || (given === '' && !option.mayBeEmpty) ? (option.default ?? '') : given;
    try {
      checks[name]?.(raw);
      return [name, option.parse(raw)];
    } catch (error) {
      if (!(error instanceof value.InvalidValue)) throw error;
      mistakes.push(`${source.spell(name)} is ${JSON.stringify(truncate(redactor.text(raw), 200))}: ${error.message}.`);
      return [name, undefined];
    }
  });
  if (mistakes.length > 0) throw new UsageError(mistakes);
  return Object.fromEntries(parsed) as Parsed<Table>;
}

function pathKind(path: string): 'folder' | 'file' | 'missing' {
  return ignoreErrors(() => (statSync(path).isDirectory() ? 'folder' : 'file')) ?? 'missing';
}

/** The two directories come back absolute. */
export function parseOptions(source: OptionSource, cwd: string): Options {
  const workingDirectory = resolve(cwd, source.raw('working-directory')?.trim() ?? '');
  const options = parseTable(OPTIONS, source, {
    'working-directory': () => {
      if (pathKind(workingDirectory) !== 'folder') throw new value.InvalidValue(`there is no such folder in ${cwd}`);
    },
    'output-directory': (raw) => {
      if (raw && pathKind(resolve(workingDirectory, raw)) === 'file')
        throw new value.InvalidValue('that is a file; name a folder');
    },
  });
  return {
    ...options,
    'working-directory': workingDirectory,
    'output-directory': resolve(workingDirectory, options['output-directory']),
  };
}
