import { tmpdir } from 'node:os';
import { relative } from 'node:path';
import { bundleDirectory, readBundled, version } from '../app/bundle.js';
import { type Collected, collectFiles } from '../app/collect.js';
import type { Host } from '../app/host.js';
import { type Options, parseOptions, UsageError } from '../app/options.js';
import { profileSuite } from '../app/profile-suite.js';
import { fullSummary, paragraph } from '../app/rendering.js';
import { makeReport } from '../app/report.js';
import { dockerArch } from '../model/arch.js';
import { listed, messageOf } from '../model/text.js';
import { checked, type CommandName, COMMANDS, type Invocation, isCommand, parseInvocation } from './commands.js';
import { helpFor, overview } from './help.js';
import { complain, print, Progress } from './terminal.js';

const WRONG_USAGE = 2;
const progress = new Progress();

function laptop(): Host {
  return {
    env: process.env,
    secrets: [],
    bundleDirectory: bundleDirectory(),
    temporaryDirectory: tmpdir(),
    label: { arch: dockerArch(process.arch) },
    progress: progress.update,
  };
}

function optionsOf(invocation: Invocation): Options {
  const source = {
    raw: (name: string) => invocation.flags.get(name),
    spell: (name: string) => `--${name}`,
    env: process.env,
  };
  return checked(invocation, () => parseOptions(source, process.cwd()));
}

function shortPath(path: string): string {
  const nearby = relative('.', path);
  return nearby.startsWith('..') ? path : nearby;
}

/** Returns 1 for `--if-no-files-found error` with nothing found, else 0. */
function printReport(collected: Collected, options: Options): number {
  const { analysis, files, nothingFound } = makeReport(collected, options, laptop());
  progress.clear();
  const wrote = files.length > 0 ? [paragraph(`Wrote ${listed(files.map(shortPath))}`)] : [];
  print([...fullSummary(analysis), ...wrote]);
  return Number(nothingFound !== undefined && options['if-no-files-found'] === 'error');
}

async function run(invocation: Invocation): Promise<number> {
  if (invocation.operands.length === 0) invocation.mistakes.push('run needs a command, as in: run -- pytest tests/');
  const options = optionsOf(invocation);
  const { verdict, collect } = await profileSuite(invocation.operands, options, laptop());
  try {
    process.stdout.write('\n');
    const ownCode = printReport(collect(), options);
    return verdict.exitCode || ownCode;
  } catch (error) {
    complain(`could not make the report: ${messageOf(error)}`);
    return verdict.exitCode;
  }
}

function report(invocation: Invocation): number {
  const given = optionsOf(invocation);
  const { operands, flags } = invocation;
  const path = operands.length > 0 && !flags.has('path') ? operands : [...given.path, ...operands];
  const options = { ...given, path };
  return printReport(collectFiles(options, laptop()), options);
}

function harness(invocation: Invocation): number {
  if (invocation.operands.length > 0)
    invocation.mistakes.push('harness takes no arguments; send its output to a file with >.');
  return answer(checked(invocation, () => readBundled('cli/harness.py')));
}

const HANDLERS: Record<CommandName, (invocation: Invocation) => number | Promise<number>> = { run, report, harness };

function answer(text: string): number {
  process.stdout.write(text);
  return 0;
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === '--help' || name === '-h' || name === 'help') return answer(overview());
  if (name === '--version' || name === '-V') return answer(`${version()}\n`);
  if (name === undefined || !isCommand(name)) {
    const choices = `choose ${listed(Object.keys(COMMANDS), 'or')}`;
    throw new UsageError([name === undefined ? `no command: ${choices}.` : `${name} is not a command: ${choices}.`]);
  }
  const invocation = parseInvocation(name, args);
  return invocation.help ? answer(helpFor(name)) : HANDLERS[name](invocation);
}

export async function main(args: string[]): Promise<number> {
  // A reader that has had enough, such as `head`, must not change the exit code.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  try {
    return await dispatch(args);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    for (const mistake of error.mistakes) complain(mistake);
    process.stderr.write('See docker-test-profile --help.\n');
    return WRONG_USAGE;
  }
}
