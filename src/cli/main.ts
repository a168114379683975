import { tmpdir } from 'node:os';
import { relative } from 'node:path';
import { baselinesAt, localBaselines } from '../app/baselines.js';
import { bundleDirectory, readBundled, version } from '../app/bundle.js';
import { collectFiles } from '../app/collect.js';
import { compareSources, localSources } from '../app/compare.js';
import { findFiles } from '../app/find-files.js';
import { type Host, redactorFor } from '../app/host.js';
import { type Options, parseOptions, UsageError } from '../app/options.js';
import { profileSuite } from '../app/profile-suite.js';
import { listFailures, makeReport, regressionFailure } from '../app/report.js';
import { type Gathered, type Publisher, serveParent, tellParent } from '../app/reporter-child.js';
import { isReporter } from '../app/reporter-process.js';
import { describeTrouble, shortSummary } from '../app/short-summary.js';
import { dockerArch } from '../docker/arch.js';
import { formatList } from '../model/text.js';
import { type Block, paragraph } from '../report/document.js';
import { fullSummary } from '../report/summary.js';
import { checked, type CommandName, COMMANDS, type Invocation, isCommand, parseInvocation } from './commands.js';
import { helpFor, overview } from './help.js';
import { complain, print, Progress } from './terminal.js';

const WRONG_USAGE = 2;
const progress = new Progress();

function cliHost(): Host {
  return {
    env: process.env,
    secrets: [],
    bundleDirectory: bundleDirectory(),
    temporaryDirectory: tmpdir(),
    label: { arch: dockerArch(process.arch) },
    findFiles: (search) => Promise.resolve(findFiles(search)),
    progress: progress.update,
  };
}

function readOptions(invocation: Invocation): Options {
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

/** Writes the report's files, and returns what to print and why the report itself is a failure. */
function writeReport({ collected, baselines }: Gathered, options: Options): { summary: Block[]; failures: string[] } {
  const report = makeReport(collected, options, cliHost(), baselines);
  const wrote = report.files.length > 0 ? [paragraph(`Wrote ${formatList(report.files.map(shortPath))}`)] : [];
  return { summary: [...fullSummary(report.analysis), ...wrote], failures: listFailures(report, options) };
}

/** The reporter's process has no terminal, so its parent shows the progress and prints the summary. */
function publisherFor(options: Options): Publisher {
  const host: Host = { ...cliHost(), progress: (done, total) => void tellParent({ progress: [done, total] }) };
  return { host, publish: async (_task, gather) => tellParent(writeReport(await gather(host), options)) };
}

async function run(invocation: Invocation): Promise<number> {
  if (invocation.operands.length === 0) invocation.mistakes.push('run needs a command, as in: run -- pytest tests/');
  const options = readOptions(invocation);
  const suite = await profileSuite(invocation.operands, options, cliHost());
  process.stdout.write('\n');
  const { summary, failures, trouble } = await suite.report();
  progress.clear();
  print(summary ?? shortSummary(suite, options, cliHost()));
  if (trouble !== undefined) complain(describeTrouble(trouble, options, cliHost()));
  return suite.verdict.exitCode || Number(failures.length > 0);
}

async function report(invocation: Invocation): Promise<number> {
  const given = readOptions(invocation);
  const { operands, flags } = invocation;
  const path = operands.length > 0 && !flags.has('path') ? operands : [...given.path, ...operands];
  const options = { ...given, path };
  const collected = await collectFiles(options, cliHost());
  const { summary, failures } = writeReport({ collected, baselines: await baselinesAt(options, cliHost()) }, options);
  progress.clear();
  print(summary);
  return Number(failures.length > 0);
}

async function compare(invocation: Invocation): Promise<number> {
  if (invocation.operands.length === 0)
    invocation.mistakes.push('compare needs a profile, as in: compare amd64/ arm64/');
  const options = readOptions(invocation);
  const redactor = redactorFor(options, cliHost());
  const { sources, problems } = localSources(invocation.operands, process.cwd(), redactor);
  if (sources.length === 0) throw new UsageError(problems.map(({ message }) => message));
  const baselines = Array.isArray(options.baseline)
    ? await localBaselines(options.baseline, options, cliHost())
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
    const choices = `choose ${formatList(Object.keys(COMMANDS), 'or')}`;
    throw new UsageError([name === undefined ? `no command: ${choices}.` : `${name} is not a command: ${choices}.`]);
  }
  const invocation = parseInvocation(name, args);
  return invocation.help ? answer(helpFor(name)) : HANDLERS[name](invocation);
}

export async function main(args: string[]): Promise<number> {
  if (isReporter()) return serveParent(publisherFor).then(() => 0);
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
