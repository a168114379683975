// The bundle's entry. `dist/action/main.js` and its siblings each call one of these.
import { isReporter, ReporterProcess } from '../app/reporter-process.js';

const loadSteps = () => import('./steps.js');

export async function main(): Promise<void> {
  if (isReporter()) return (await loadSteps()).report();
  // The reporter starts first, so that both processes load the rest of the bundle side by side.
  const reporter = new ReporterProcess();
  return (await loadSteps()).main(reporter);
}

export async function post(): Promise<void> {
  const steps = await loadSteps();
  return isReporter() ? steps.report() : steps.post();
}

export async function compare(): Promise<void> {
  return (await loadSteps()).compare();
}
