// The commands that read profiles: `report` and `compare`.
import { compareSources, localSources } from '../app/commands/compare.js';
import { UsageError } from '../app/options/index.js';
import { baselinesAt, localBaselines } from '../app/reporter/baselines.js';
import { collect } from '../app/reporter/collect.js';
import { listRegressionFailures } from '../app/reporter/report.js';
import type { Invocation } from './commands.js';
import { cliHost, progress, readOptions } from './host.js';
import { writeReport } from './reporter.js';
import { print } from './terminal.js';

export async function report(invocation: Invocation): Promise<number> {
  const given = readOptions(invocation);
  const { operands, flags } = invocation;
  const path = operands.length > 0 && !flags.has('path') ? operands : [...given.path, ...operands];
  const host = cliHost({ ...given, path });
  const { summary, failures } = writeReport(await collect(host), host, await baselinesAt(host));
  progress.clear();
  print(summary);
  return Number(failures.length > 0);
}

export async function compare(invocation: Invocation): Promise<number> {
  if (invocation.operands.length === 0)
    invocation.mistakes.push('compare needs a profile, as in: compare amd64/ arm64/');
  const host = cliHost(readOptions(invocation));
  const { sources, problems } = await localSources(invocation.operands, host);
  if (sources.length === 0) throw new UsageError(problems.map(({ message }) => message));
  const { blocks, regressions } = compareSources(sources, problems, await localBaselines(host));
  print(blocks);
  return Number(listRegressionFailures(regressions, host.options).length > 0);
}
