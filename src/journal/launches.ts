// Which start of a test runner an attempt belongs to, and what that start's environment was.
import { memoize } from '../model/collections.js';
import type { Journal } from './journal.js';
import type { Process, Processes } from './processes.js';
import type { LineOf } from './schema.js';

/** Returns what gives the launch at a time in the life of a process. A script may call its runner several times. */
export function makeLaunchFinder(process: Process, processes: Processes, journal: Journal) {
  const launchAt = ({ proc }: Process, moment: number) =>
    processes.launches.get(proc)?.findLast(({ t }) => t <= moment);
  const describe = memoize((own: LineOf<'launch'>) => {
    // A worker inherits what the runner's main process has set up, such as a container's port, which is new each time.
    const main = process.ancestors
      .toReversed()
      .flatMap((pid) => processes.listThreads(pid, own.t))
      .find(({ proc, runner }) => runner === process.runner && processes.launches.has(proc));
    const environment = (main && launchAt(main, own.t))?.environment ?? own.environment;
    return { id: own.id, start: journal.offset(own.t), environment, variant: own.variant };
  });
  return (time: number) => {
    const own = launchAt(process, time);
    return own && describe(own);
  };
}
