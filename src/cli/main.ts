import { tmpdir } from 'node:os';
import { relative } from 'node:path';
import { baselinesAt, localBaselines } from '../app/baselines.js';
import { bundleDirectory, readBundled, version } from '../app/bundle.js';
import { type Collected, collectFiles } from '../app/collect.js';
import { compareSources, localSources } from '../app/compare.js';
import { type Host, redactorFor } from '../app/host.js';
import { type Options, parseOptions, UsageError } from '../app/options.js';
import { profileSuite } from '../app/profile-suite.js';
import { fullSummary, paragraph } from '../app/rendering.js';
import { failuresOf, makeReport, regressionFailure } from '../app/report.js';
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

/** Returns 1 if the report itself is a failure, else 0. */
function printReport(collected: Collected, options: Options): number {
  const report = makeReport(collected, options, laptop(), baselinesAt(options, laptop()));
  progress.clear();
  const wrote = report.files.length > 0 ? [paragraph(`Wrote ${listed(report.files.map(shortPath))}`)] : [];
  print([...fullSummary(report.analysis), ...wrote]);
  return Number(failuresOf(report, options).length > 0);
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

function compare(invocation: Invocation): number {
  if (invocation.operands.length === 0)
    invocation.mistakes.push('compare needs a profile, as in: compare amd64/ arm64/');
  const options = optionsOf(invocation);
  const redactor = redactorFor(options, laptop());
  const { sources, problems } = localSources(invocation.operands, process.cwd(), redactor);
  if (sources.length === 0) throw new UsageError(problems.map(({ message }) => message));
  const baselines = Array.isArray(options.baseline)
    ? localBaselines(options.baseline, process.cwd(), redactor)
    : undefined;
  const { blocks, regressions } = compareSources(sources, problems, baselines);
  print(blocks);
  return Number(regressionFailure(regressions, options) !== undefined);
}

function harness(invocation: Invocation): number {
  if (invocation.operands.length > 0)
    invocation.mistakes.push('harness takes no arguments; send its output to a file with >.');
  return answer(checked(invocation, () => readBundled('cli/harness.py')));
}

const HANDLERS: Record<CommandName, (invocation: Invocation) => number | Promise<number>> = {
  run,
  report,
  compare,
  harness,
};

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
