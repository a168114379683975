// Gives a report to the runner: log, summary, outputs, artifact. The summary comes first, as a cancelled job has seconds.
import { dirname } from 'node:path';
import * as core from '@actions/core';
import { type Host, labelFor } from '../app/host.js';
import type { Options } from '../app/options.js';
import { briefSummary, fullSummary } from '../app/rendering.js';
import type { Report } from '../app/report.js';
import { milli } from '../model/intervals.js';
import { NOTHING_FOUND } from '../model/problems.js';
import { messageOf } from '../model/text.js';
import { annotate } from './annotations.js';
import { writeJobSummary } from './job-summary.js';
import { attempt, logBlocks, warn } from './log.js';
import { artifactUrl } from './runner.js';
import { upload } from './upload.js';

/** A step has ten annotations of each kind. The summary has the rest. */
const WARNINGS_ANNOTATED = 5;

/** What was not measured is empty, never 0. */
function setOutputs({ analysis: { totals, coverage, breakdown, run }, files }: Report): void {
  const measured = (kind: 'calls' | 'sleeps', value: number) => (coverage[kind] === 'none' ? '' : milli(value));
  core.setOutput('profile-path', files[0] ?? '');
  core.setOutput('elapsed-seconds', breakdown ? milli(breakdown.elapsed) : '');
  core.setOutput('docker-seconds', measured('calls', totals.docker.total));
  core.setOutput('sleep-seconds', measured('sleeps', totals.sleep.total));
  core.setOutput('docker-calls', measured('calls', totals.docker.count));
  core.setOutput('regressions', run?.baseline?.regressions ?? 0);
}

export async function announce(report: Report, options: Options, host: Host): Promise<void> {
  const { analysis } = report;
  const isBlank = report.files.length === 0 && analysis.entries.length === 0 && analysis.profile.problems.length === 0;
  if (options['job-summary'] && !isBlank) {
    await attempt('write the job summary', () => writeJobSummary(fullSummary(analysis), host.link));
  }
  setOutputs(report);
  logBlocks(briefSummary(analysis).filter((block) => block.kind !== 'warning'));
  annotate(report, options['working-directory']);
  const failsInstead = options['if-no-files-found'] === 'error';
  const problems = analysis.profile.problems.filter(({ code }) => code !== NOTHING_FOUND || !failsInstead);
  const warnings = problems.filter(({ level }) => level === 'warning').slice(0, WARNINGS_ANNOTATED);
  for (const { message } of warnings) warn(message);
  logBlocks(
    problems
      .filter((problem) => !warnings.includes(problem))
      .slice(0, 20)
      .map(({ message }) => ({ kind: 'paragraph', text: message })),
  );
}

export function artifactNameOf(options: Options, host: Host): string {
  return options['artifact-name'] ?? `docker-test-profile-${labelFor(options, host).arch}`;
}

export async function uploadReport(files: string[], options: Options, host: Host): Promise<void> {
  const [profile] = files;
  if (!options['upload-artifact'] || profile === undefined) return;
  const wanted = artifactNameOf(options, host);
  try {
    const { id, name } = await upload(wanted, files, options['retention-days']);
    if (name !== wanted)
      warn(`The artifact name ${wanted} is taken, so this is ${name}. Set artifact-name to tell them apart.`);
    core.setOutput('artifact-id', id);
    core.setOutput('artifact-url', artifactUrl(id));
  } catch (error) {
    warn(
      `Could not upload ${wanted}: ${messageOf(error).replace(/\.?\s*$/, '.')} The report is at ${profile}, with its other files in ${dirname(profile)}.`,
    );
  }
}
