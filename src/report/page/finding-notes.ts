// Says what a finding highlights. Its text counts every occasion, but only those that the fix shortens are lit.
import type { Finding } from '../../analysis/findings/finding.js';
import type { RuleName } from '../../model/finding.js';

const WHAT_STAYS: Partial<Record<string, string>> = {
  'repeated-boot': 'A start that is still needed after the fix is not highlighted.',
  'repeated-build':
    'The longest build or pull is still needed after the fix, so it is not highlighted, nor is one that ran beside it.',
  'repeated-call': 'The first call in each process, or after a change, is still needed and is not highlighted.',
  'fixed-sleep': 'A sleep that ended before its container was ready is not highlighted.',
  'slow-poll': 'Tries that came before the container was ready are not highlighted.',
  'hung-call': 'The times that the call was quick are not highlighted.',
  retries: 'The last attempt is still needed, and is not highlighted.',
} satisfies Partial<Record<RuleName, string>>;

export function explainHighlight({ rule, saving_kind, time }: Finding): string {
  if (saving_kind === 'not_sized' || time === 'elapsed') return 'This is the work that the finding is about.';
  return `This is what the fix would shorten or take away. ${WHAT_STAYS[rule] ?? ''}`.trim();
}
