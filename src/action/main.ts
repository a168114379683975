// The action's two steps. `main` saves how far it got, and `post` does what is left if it was killed.
import * as core from '@actions/core';
import type { Baselines } from '../app/baselines.js';
import { type Collected, collectAbandoned, collectFiles } from '../app/collect.js';
import type { Host } from '../app/host.js';
import { type Options, parseOptions } from '../app/options.js';
import { failureOf, profileSuite } from '../app/profile-suite.js';
import { fullSummary } from '../app/rendering.js';
import { failuresOf, makeReport } from '../app/report.js';
import { searchBaselines } from './baseline-search.js';
import { attempt, type Failure, runStep } from './log.js';
import { announce, summarise, uploadReport } from './publish.js';
import { INPUTS, runnerHost } from './runner.js';
import { saveState, setOutput } from './step-files.js';

const STATE = { workspace: 'workspace', files: 'files', uploaded: 'uploaded' };

function setting(): [Options, Host] {
  const options = parseOptions(INPUTS, process.cwd());
  return [options, runnerHost(options)];
}

async function publish(
  collect: () => Collected,
  options: Options,
  host: Host,
  baselines?: Baselines,
): Promise<Failure[]> {
  const report = await attempt('make the report', () => makeReport(collect(), options, host, baselines));
  if (!report) return [];
  saveState(STATE.files, report.files.join('\n'));
  await attempt('publish the report', () => announce(report, options, host));
  const links = await uploadReport(report.files, options, host, () => saveState(STATE.uploaded, 'true'));
  if (links.length > 0) await summarise(fullSummary(report.analysis, links), options, host);
  return failuresOf(report, options).map((message) => ({ message }));
}

export function main(): Promise<void> {
  return runStep(async () => {
    const [options, host] = setting();
    const baselines = searchBaselines(options, host);
    if (options.run === undefined)
      return publish(() => collectFiles(options, host), options, host, await baselines(false));

    const { verdict, collect } = await profileSuite(options.run, options, host, (directory) => {
      saveState(STATE.workspace, directory);
    });
    // The suite's last line may lack its end, and a workflow command must start a line.
    core.info('');
    setOutput('exit-code', verdict.exitCode);
    const failures = await publish(collect, options, host, await baselines(verdict.interrupted === 'cancel'));
    const message = failureOf(verdict, options);
    return message === undefined ? failures : [{ message, exitCode: verdict.exitCode }, ...failures];
  });
}

async function finishForMain(): Promise<void> {
  const files = core.getState(STATE.files);
  const directory = core.getState(STATE.workspace);
  if (core.getState(STATE.uploaded) || (!files && !directory)) return;
  const [options, host] = setting();
  if (files) return summarise(await uploadReport(files.split('\n'), options, host), options, host);
  await publish(() => collectAbandoned(directory, options, host), options, host);
}

export function post(): Promise<void> {
  return runStep(async () => {
    await attempt('finish the report', finishForMain);
    return [];
  });
}
