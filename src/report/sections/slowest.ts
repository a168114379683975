import type { Analysis } from '../../analysis/analysis.js';
import { computeTotals, costSeconds, elapsedSeconds, isTimed } from '../../analysis/totals.js';
import { largest, maxBy } from '../../model/collections.js';
import { type Call, waitedSeconds } from '../../model/kinds.js';
import { type Entry, listActivities } from '../../model/profile.js';
import { formatDuration } from '../../model/text.js';
import { type Block, section, table } from '../document.js';
import { command, describeResult, entryName, seconds, waitingColumns } from './cells.js';

const SHOWN = 10;

export function slowestTests({ profile }: Analysis): Block[] {
  const rows = largest(profile.tests, SHOWN, costSeconds).map((test) => ({
    test,
    entries: [test],
    totals: computeTotals([test]),
  }));
  const timed = rows.some(({ test }) => isTimed(test));
  return section(
    'Slowest tests',
    table(rows, [
      { title: 'Test', cell: ({ test }) => entryName(test) },
      timed
        ? { title: 'Elapsed', numeric: true, cell: ({ test }) => seconds(elapsedSeconds(test)) }
        : { title: 'Total', numeric: true, cell: ({ test }) => formatDuration(costSeconds(test)) },
      ...waitingColumns<(typeof rows)[number]>(),
      { title: 'Outcome', optional: true, cell: ({ test }) => (test.outcome === 'passed' ? '' : (test.outcome ?? '')) },
    ]),
  );
}

export function slowestCalls({ entries }: Analysis): Block[] {
  const listWaitedFor = (entry: Entry): Call[] => listActivities(entry, 'call').filter(({ stream }) => !stream);
  // The slowest calls are all in the entries whose longest calls are the slowest.
  const waitedFor = largest(
    entries.filter((entry) => listWaitedFor(entry).length > 0),
    SHOWN,
    (entry) => maxBy(listWaitedFor(entry), waitedSeconds),
  ).flatMap((entry) => listWaitedFor(entry).map((call) => ({ entry, call })));
  return section(
    'Slowest calls',
    table(
      largest(waitedFor, SHOWN, ({ call }) => call.duration_s),
      [
        { title: 'Duration', numeric: true, cell: ({ call }) => formatDuration(call.duration_s) },
        { title: 'Command', cell: ({ call }) => command(call.argv) },
        {
          title: 'In',
          cell: ({ entry, call }) => [...entryName(entry), call.phase && call.phase !== 'call' ? ` ${call.phase}` : ''],
        },
        { title: 'Result', optional: true, cell: ({ call }) => describeResult(call) },
      ],
    ),
  );
}
