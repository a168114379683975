import { readBundled, version } from '../app/bundle.js';
import { UsageError } from '../app/options/index.js';
import { profileSuite } from '../app/commands/profile-suite.js';
import { hasRole, ignoreClosedOutput, REPORTER } from '../app/own-processes.js';
import { formatList } from '../model/text.js';
import { COMMANDS, type Invocation, isCommand, parseInvocation } from './commands.js';
import { cliHost, progress, readOptions } from './host.js';

const WRONG_USAGE = 2;
// These are loaded late, so that `run` starts its suite sooner.
const loadReporting = () => import('./reporting.js');
const loadOutcome = () => import('./outcome.js');
const loadHelp = () => import('./help.js');

async function run(invocation: Invocation): Promise<number> {
  if (invocation.operands.length === 0) invocation.mistakes.push('run needs a command, as in: run -- pytest tests/');
  const host = cliHost(readOptions(invocation));
  const suite = await profileSuite(invocation.operands, host, { onStart: () => void loadOutcome() });
  process.stdout.write('\n');
  const outcome = await suite.report();
  progress.clear();
  (await loadOutcome()).printOutcome(outcome, suite, host);
  return suite.verdict.exitCode || Number(Boolean(outcome.failures?.length));
}

function harness({ operands, mistakes }: Invocation): number {
  if (operands.length > 0) mistakes.push('harness takes no arguments; send its output to a file with >.');
  if (mistakes.length > 0) throw new UsageError(mistakes);
  return answer(readBundled('cli/harness.py'));
}

function answer(text: string): number {
  process.stdout.write(text);
  return 0;
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === '--help' || name === '-h' || name === 'help') return answer((await loadHelp()).overview());
  if (name === '--version' || name === '-V') return answer(`${version()}\n`);
  if (name === undefined || !isCommand(name)) {
    const choices = `choose ${formatList(Object.keys(COMMANDS), 'or')}`;
    throw new UsageError([name === undefined ? `no command: ${choices}.` : `${name} is not a command: ${choices}.`]);
  }
  const invocation = parseInvocation(name, args);
  if (invocation.help) return answer((await loadHelp()).helpFor(name));
  if (name === 'run') return run(invocation);
  return name === 'harness' ? harness(invocation) : (await loadReporting())[name](invocation);
}

export async function main(args: string[]): Promise<number> {
  if (hasRole(REPORTER)) return (await import('./reporter.js')).serve();
  ignoreClosedOutput();
  try {
    return await dispatch(args);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const { complain } = await import('./terminal.js');
    for (const mistake of error.mistakes) complain(mistake);
    process.stderr.write('See docker-test-profile --help.\n');
    return WRONG_USAGE;
  }
}
