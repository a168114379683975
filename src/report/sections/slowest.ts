import type { Analysis } from '../../analysis/analysis.js';
import { costSeconds, elapsedSeconds, isTimed } from '../../analysis/totals.js';
import { largest, maxBy } from '../../model/collections.js';
import type { Call } from '../../model/kinds.js';
import { type Entry, listActivities } from '../../model/profile.js';
import { type Block, section, table } from '../document.js';
import { command, describeResult, durations, entryName, seconds, waitingColumns } from './cells.js';

const SHOWN = 10;

export function slowestTests({ profile }: Analysis): Block[] {
  const tests = largest(profile.tests, SHOWN, costSeconds);
  const rows = table(tests, [
    { title: 'Test', cell: entryName },
    tests.some(isTimed)
      ? { title: 'Elapsed', numeric: true, cell: (test) => seconds(elapsedSeconds(test)) }
      : durations('Total', costSeconds),
    ...waitingColumns(),
    { title: 'Outcome', optional: true, cell: ({ outcome = 'passed' }) => (outcome === 'passed' ? '' : outcome) },
  ]);
  return section('Slowest tests', rows);
}

export function slowestCalls({ entries }: Analysis): Block[] {
  const listWaitedFor = (entry: Entry): Call[] => listActivities(entry, 'call').filter(({ stream }) => !stream);
  // The slowest calls are all in the entries whose longest calls are the slowest.
  const owners = largest(entries, SHOWN, (entry) => maxBy(listWaitedFor(entry), (call) => 1 + call.duration_s));
  const all = owners.flatMap((entry) => listWaitedFor(entry).map((call) => ({ entry, call })));
  const slowest = largest(all, SHOWN, ({ call }) => call.duration_s);
  const during = ({ phase = 'call' }: Call): string => (phase === 'call' ? '' : ` ${phase}`);
  const rows = table(slowest, [
    durations('Duration', ({ call }) => call.duration_s),
    { title: 'Command', cell: ({ call }) => command(call.argv) },
    { title: 'In', cell: ({ entry, call }) => [...entryName(entry), during(call)] },
    { title: 'Result', optional: true, cell: ({ call }) => describeResult(call) },
  ]);
  return section('Slowest calls', rows);
}
