import type { Analysis } from '../../analysis/analysis.js';
import type { Finding } from '../../analysis/findings/finding.js';
import { sumBy } from '../../model/collections.js';
import { formatDuration, formatPercent, pluralize } from '../../model/text.js';
import { type Block, type Inline, message, paragraph, section, type Text } from '../document.js';

const SHOWN = 8;

export function savingText({ saving_s, saving_kind, time }: Omit<Finding, 'stretches'>): string {
  if (saving_s === null) return 'Not sized';
  const figure = `${saving_kind === 'upper_bound' ? 'at most' : 'about'} ${formatDuration(saving_s)}`;
  return `Saves ${figure}${time === 'elapsed' ? ' of elapsed time' : ''}`;
}

export function findingLines(finding: Finding, saving = savingText(finding)): Text[] {
  const where: Inline[] = finding.location ? [', at ', { place: finding.location }] : [];
  return [
    [{ strong: `${saving}:` }, ' ', ...message(finding.title), ...where],
    message(finding.evidence),
    ['Fix: ', ...message(finding.fix)],
  ];
}

export function findingsTotal({ findings, breakdown }: Analysis): Block[] {
  const summed = findings.filter(({ saving_s, time }) => saving_s !== null && time === 'summed');
  const seconds = sumBy(summed, ({ saving_s }) => saving_s ?? 0);
  const bound = summed.some(({ saving_kind }) => saving_kind === 'upper_bound') ? 'up to' : 'about';
  const isParallel = (breakdown?.workers ?? 1) > 1;
  const share =
    breakdown && !isParallel && seconds <= breakdown.elapsed
      ? `, ${formatPercent(seconds / breakdown.elapsed)} of the run`
      : '';
  const sentences = [
    summed.length > 1 && `Together these save ${bound} ${formatDuration(seconds)}${share}; no second is counted twice.`,
    summed.length > 0 && isParallel && 'Savings are summed worker time, so the clock gains less.',
    summed.length > 0 &&
      findings.some(({ time }) => time === 'elapsed') &&
      'The one in elapsed time stands apart from the others.',
    summed.length > 0 && '"About" is an estimate, and "at most" an upper bound.',
  ].filter((sentence) => sentence !== false);
  return sentences.length > 0 ? [paragraph(sentences.join(' '))] : [];
}

export function whatToChange(analysis: Analysis): Block[] {
  const { findings } = analysis;
  if (findings.length === 0) return [];
  const more = findings.length - SHOWN;
  return section('What to change', [
    { kind: 'list', ordered: true, items: findings.slice(0, SHOWN).map((finding) => findingLines(finding)) },
    ...(more > 0 ? [paragraph(`The profile has ${pluralize(more, 'more finding')}.`)] : []),
    ...findingsTotal(analysis),
  ]);
}
