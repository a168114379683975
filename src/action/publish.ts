// Gives a report to the runner: log, summary, outputs, artifact. The summary comes first, as a cancelled job has seconds.
import { type Host, labelFor } from '../app/host.js';
import type { Options } from '../app/options.js';
import { type Block, briefSummary, fullSummary, paragraph } from '../app/rendering.js';
import type { Report } from '../app/report.js';
import { milli } from '../model/intervals.js';
import { NOTHING_FOUND } from '../model/problems.js';
import { messageOf } from '../model/text.js';
import { annotate } from './annotations.js';
import { writeJobSummary } from './job-summary.js';
import { attempt, logBlocks, warn } from './log.js';
import { artifactUrl } from './runner.js';
import { setOutput } from './step-files.js';
import { type Uploaded, uploadFiles, uploadPage } from './upload.js';

/** A step has ten annotations of each kind. The summary has the rest. */
const WARNINGS_ANNOTATED = 5;

/** What was not measured is empty, never 0. */
function setOutputs({ analysis: { totals, coverage, breakdown, run }, files }: Report): void {
  const measured = (kind: 'calls' | 'sleeps', value: number) => (coverage[kind] === 'none' ? '' : milli(value));
  setOutput('profile-path', files[0] ?? '');
  setOutput('elapsed-seconds', breakdown ? milli(breakdown.elapsed) : '');
  setOutput('docker-seconds', measured('calls', totals.docker.total));
  setOutput('sleep-seconds', measured('sleeps', totals.sleep.total));
  setOutput('docker-calls', measured('calls', totals.docker.count));
  setOutput('regressions', run?.baseline?.regressions ?? 0);
}

export async function announce(report: Report, options: Options, host: Host): Promise<void> {
  const { analysis } = report;
  const isBlank = report.files.length === 0 && analysis.entries.length === 0 && analysis.profile.problems.length === 0;
  if (!isBlank) await summarise(fullSummary(analysis), options, host);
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

/** Returns the paragraph that links to what was uploaded, if anything was. `onSettled` comes before the page's upload. */
export async function uploadReport(
  files: string[],
  options: Options,
  host: Host,
  onSettled?: () => void,
): Promise<Block[]> {
  const [profile] = files;
  if (!options['upload-artifact'] || profile === undefined) return [];
  const wanted = artifactNameOf(options, host);
  const days = options['retention-days'];
  let artifact: Uploaded;
  try {
    artifact = await uploadFiles(wanted, files, days);
  } catch (error) {
    const cause = messageOf(error).replace(/\.?\s*$/, '.');
    warn(`Could not upload ${wanted}: ${cause} The report is at ${profile}, beside its other files.`);
    return [];
  } finally {
    onSettled?.();
  }
  const { id, name } = artifact;
  if (name !== wanted)
    warn(`The artifact name ${wanted} is taken, so this is ${name}. Set artifact-name to tell them apart.`);
  setOutput('artifact-id', id);
  setOutput('artifact-url', artifactUrl(id));

  const html = files.find((file) => file.endsWith('.html'));
  const page =
    html === undefined
      ? undefined
      : await attempt(`upload the page by itself; it is in ${name}`, () => uploadPage(name, html, days));
  const download = { link: 'Download the profile and trace', url: artifactUrl(id) };
  return [
    page ? paragraph({ link: 'Open the timeline', url: artifactUrl(page.id) }, ' · ', download) : paragraph(download),
  ];
}

export async function summarise(blocks: readonly Block[], options: Options, host: Host): Promise<void> {
  if (options['job-summary'] && blocks.length > 0)
    await attempt('write the job summary', () => writeJobSummary(blocks, host.link));
}
