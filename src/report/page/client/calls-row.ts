// What a row of the table of tests opens into.
import { largest, maxBy } from '../../../model/collections.js';
import { formatNumber, pluralize } from '../../../model/text.js';
import { NONE } from '../data.js';
import { button, element } from './dom.js';
import { type Entry, isActivity, type Item, itemLength, timeText } from './profile.js';
import type { Timeline } from './timeline.js';

const CALLS_AT_A_TIME = 200;

function callRow(item: Item): HTMLElement {
  const { row, start, detail, name, note, place } = item;
  return element(
    'tr',
    {},
    element('td', { class: 'number muted' }, row === NONE ? '' : `at ${timeText(start)}`),
    element('td', { class: 'number' }, timeText(itemLength(item))),
    element('td', {}, element('code', {}, detail || name)),
    element('td', { class: 'muted' }, [note, place].filter(Boolean).join(' · ')),
  );
}

function callsTable(calls: readonly Item[]): HTMLElement[] {
  const body = element('tbody');
  const showMore = (): void => {
    body.append(...calls.slice(body.rows.length, body.rows.length + CALLS_AT_A_TIME).map(callRow));
    more.textContent = `Show more calls (${formatNumber(calls.length - body.rows.length)} left)`;
    more.hidden = body.rows.length === calls.length;
  };
  const more = button('', showMore);
  showMore();
  return [element('table', {}, body), more];
}

function remarkOn({ activities, calls }: Entry, shown: number): string | undefined {
  if (shown < activities)
    return `This page left out ${pluralize(activities - shown, 'short call or sleep', 'short calls and sleeps')} here.`;
  if (shown > 0) return undefined;
  return calls === NONE ? 'Its docker calls were not measured.' : 'No docker call or sleep was recorded.';
}

function showButton(timed: readonly Item[], timeline: Timeline): HTMLElement {
  return button('Show on the timeline', () => {
    timeline.view.fill({ start: timed[0]?.start ?? 0, end: maxBy(timed, ({ end }) => end) });
    timeline.select(largest(timed, 1, itemLength)[0]);
    timeline.scrollIntoView();
  });
}

export function callsRow(entry: Entry, columns: number, timeline: Timeline | undefined): HTMLElement {
  // Those without a start time come longest first.
  const calls = entry.items.filter(isActivity).sort((a, b) => a.start - b.start || itemLength(b) - itemLength(a));
  const timed = entry.items.filter(({ row }) => row !== NONE);
  const remark = remarkOn(entry, calls.length);
  const inside = element('td', { colspan: String(columns) });
  if (remark) inside.append(element('p', { class: 'muted' }, remark));
  if (calls.length > 0) inside.append(...callsTable(calls));
  if (timeline && timed.length > 0) inside.append(showButton(timed, timeline));
  return element('tr', { class: 'calls' }, inside);
}
