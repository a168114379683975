import type { Analysis } from '../../analysis/analysis.js';
import { costOf, dockerSeconds, elapsedOf, totalsOf } from '../../analysis/totals.js';
import { largest } from '../../model/collections.js';
import { duration } from '../../model/text.js';
import { type Block, section, table } from '../document.js';
import { command, entryName, resultOf, seconds, waitingColumns } from './cells.js';

const SHOWN = 10;

export function slowestTests({ profile }: Analysis): Block[] {
  const rows = largest(profile.tests, SHOWN, costOf).map((test) => ({
    test,
    entries: [test],
    totals: totalsOf([test]),
  }));
  const timed = rows.some(({ test }) => test.spans);
  return section(
    'Slowest tests',
    table(rows, [
      { title: 'Test', cell: ({ test }) => entryName(test) },
      timed
        ? { title: 'Elapsed', numeric: true, cell: ({ test }) => seconds(elapsedOf(test)) }
        : { title: 'Total', numeric: true, cell: ({ test }) => duration(costOf(test)) },
      ...waitingColumns<(typeof rows)[number]>(),
      { title: 'Outcome', optional: true, cell: ({ test }) => (test.outcome === 'passed' ? '' : (test.outcome ?? '')) },
    ]),
  );
}

export function slowestCalls({ entries }: Analysis): Block[] {
  function* waitedFor() {
    for (const entry of entries) for (const call of entry.calls) if (!call.stream) yield { entry, call };
  }
  return section(
    'Slowest calls',
    table(
      largest(waitedFor(), SHOWN, ({ call }) => dockerSeconds(call)),
      [
        { title: 'Duration', numeric: true, cell: ({ call }) => duration(call.duration_s) },
        { title: 'Command', cell: ({ call }) => command(call.argv) },
        {
          title: 'In',
          cell: ({ entry, call }) => [...entryName(entry), call.phase && call.phase !== 'call' ? ` ${call.phase}` : ''],
        },
        { title: 'Result', optional: true, cell: ({ call }) => resultOf(call) },
      ],
    ),
  );
}
