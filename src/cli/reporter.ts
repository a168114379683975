// Makes the report for the command line, in the reporter's process or for the command `report`.
import { relative } from 'node:path';
import type { Host } from '../app/host.js';
import type { Baselines } from '../app/reporter/baselines.js';
import { serveParent, tellParent } from '../app/reporter/child.js';
import { collect, type Collected } from '../app/reporter/collect.js';
import { makeReport } from '../app/reporter/report.js';
import { formatList } from '../model/text.js';
import { paragraph } from '../report/document.js';
import { baselineDetails } from '../report/sections/baseline.js';
import { firstFix } from '../report/sections/findings.js';
import { otherProblems, suiteChanges } from '../report/sections/problems.js';
import { briefSummary, slowestOfFiles } from '../report/summary.js';
import { cliHost } from './host.js';

function shortPath(path: string): string {
  const nearby = relative('.', path);
  return nearby.startsWith('..') ? path : nearby;
}

/** Writes the report's files, and returns what to print and why the report itself is a failure. */
export function writeReport(collected: Collected, host: Host, baselines: Baselines | undefined) {
  const { analysis, files, failures } = makeReport(collected, host, baselines);
  const wrote = files.length > 0 ? [paragraph(`Wrote ${formatList(files.map(shortPath))}`)] : [];
  const { problems } = analysis.profile;
  const more = [
    ...firstFix(analysis),
    ...slowestOfFiles(analysis),
    ...baselineDetails(analysis.run?.baseline),
    ...otherProblems(problems),
    ...suiteChanges(problems),
  ];
  return { summary: [...briefSummary(analysis), ...more, ...wrote], failures };
}

/** The reporter's process has no terminal, so its parent shows the progress and prints the summary. */
export async function serve(): Promise<number> {
  const tellProgress = (done: number, total: number): void => void tellParent({ progress: [done, total] });
  await serveParent({
    createHost: (options) => ({ ...cliHost(options), progress: tellProgress }),
    publish: async ({ run }, host, baselines) => tellParent(writeReport(await collect(host, run), host, baselines)),
  });
  return 0;
}
