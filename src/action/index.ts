// The bundle's entry. `dist/action/main.js` and its siblings each call one of these.
import { serveJob } from '../app/commands/record-job.js';
import { hasRole, ignoreClosedOutput, JOB_RECORDER, renameProcess, REPORTER } from '../app/own-processes.js';
import { serveParent } from '../app/reporter/child.js';
import { compareLegs } from './compare/main.js';
import { githubHost } from './github-host.js';
import { finishJob, startJob } from './job/main.js';
import { runStep } from './log.js';
import { finishForMain, runMain } from './main.js';
import { PUBLISHER } from './publish.js';

/** A child of ours is the same step started again. */
function enter(step: () => Promise<string[]>): Promise<void> {
  renameProcess();
  if (hasRole(REPORTER)) return serveParent(PUBLISHER);
  if (hasRole(JOB_RECORDER)) return serveJob(githubHost);
  ignoreClosedOutput();
  return runStep(step);
}

export const main = () => enter(runMain);
export const post = () => enter(finishForMain);
export const jobMain = () => enter(startJob);
export const jobPost = () => enter(finishJob);
export const compare = () => enter(compareLegs);
