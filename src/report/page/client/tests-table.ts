// The table of tests: sortable, filterable, and each row opens into its calls.
import { compareText } from '../../../model/collections.js';
import { formatNumber } from '../../../model/text.js';
import { NONE } from '../data.js';
import { callsRow } from './calls-row.js';
import { button, element } from './dom.js';
import { type Entry, timeText } from './profile.js';
import type { Timeline } from './timeline.js';

const ROWS_AT_A_TIME = 50;

interface Column {
  title: string;
  key: 'name' | 'note' | 'elapsed' | 'docker' | 'sleep' | 'calls';
}

const COLUMNS: Column[] = [
  { title: 'Test', key: 'name' },
  { title: 'Result', key: 'note' },
  { title: 'Elapsed', key: 'elapsed' },
  { title: 'Docker', key: 'docker' },
  { title: 'Sleep', key: 'sleep' },
  { title: 'Calls', key: 'calls' },
];

function isNumeric({ key }: Column): boolean {
  return key !== 'name' && key !== 'note';
}

function cell(column: Column, ...children: (Node | string)[]): HTMLElement {
  return element('td', isNumeric(column) ? { class: 'number' } : {}, ...children);
}

export class TestsTable {
  private readonly columns: Column[];
  private readonly headers: HTMLElement[];
  private readonly body = element('tbody');
  private readonly filter = element('input', {
    id: 'filter',
    type: 'search',
    placeholder: 'Filter by name, result or command',
    'aria-label': 'Filter the tests',
  });
  private readonly count = element('output', { id: 'count' });
  private readonly more = button('Show more', () =>
    this.render(this.body.querySelectorAll(':scope > .entry').length + ROWS_AT_A_TIME),
  );
  private readonly opened = new Set<Entry>();
  private order: { key: Column['key']; sign: number };

  constructor(
    root: HTMLElement,
    private readonly entries: readonly Entry[],
    private readonly timeline: Timeline | undefined,
  ) {
    const isTimed = entries.some(({ elapsed }) => elapsed !== NONE);
    this.columns = COLUMNS.filter(({ key }) =>
      key === 'elapsed' ? isTimed : key !== 'note' || entries.some(({ note }) => note),
    );
    this.order = { key: isTimed ? 'elapsed' : 'docker', sign: -1 };
    this.headers = this.columns.map((column) =>
      element(
        'th',
        { scope: 'col', class: isNumeric(column) ? 'number' : '' },
        button(column.title, () => this.sortBy(column)),
      ),
    );
    this.filter.addEventListener('input', () => this.render());
    const table = element('table', {}, element('thead', {}, element('tr', {}, ...this.headers)), this.body);
    root.replaceChildren(
      element('div', { class: 'toolbar' }, this.filter, this.count),
      element('div', { class: 'scrolls' }, table),
      this.more,
    );
    this.render();
  }

  private sortBy(column: Column): void {
    const first = isNumeric(column) ? -1 : 1;
    this.order = { key: column.key, sign: this.order.key === column.key ? -this.order.sign : first };
    this.render();
  }

  private render(limit = ROWS_AT_A_TIME): void {
    const { key, sign } = this.order;
    const text = this.filter.value.trim().toLowerCase();
    const holds = (candidate: string): boolean => candidate.toLowerCase().includes(text);
    const found = this.entries
      .filter(({ name, note, items }) => holds(name) || holds(note) || items.some(({ detail }) => holds(detail)))
      .sort((a, b) => sign * (key === 'name' || key === 'note' ? compareText(a[key], b[key]) : a[key] - b[key]));
    for (const [index, header] of this.headers.entries()) {
      header.ariaSort = this.columns[index]?.key !== key ? null : sign > 0 ? 'ascending' : 'descending';
    }
    this.body.replaceChildren(...found.slice(0, limit).flatMap((entry) => this.makeRows(entry)));
    this.count.value =
      found.length === 0
        ? 'Nothing matches'
        : `${formatNumber(Math.min(limit, found.length))} of ${formatNumber(found.length)}`;
    this.more.hidden = found.length <= limit;
  }

  /** A row that was opened stays open through sorting and filtering. */
  private makeRows(entry: Entry): HTMLElement[] {
    const open = (): HTMLElement => callsRow(entry, this.columns.length, this.timeline);
    const toggle = (): void => {
      if (this.opened.delete(entry)) {
        row.nextElementSibling?.remove();
      } else {
        this.opened.add(entry);
        row.after(open());
      }
      opener.ariaExpanded = String(this.opened.has(entry));
    };
    const opener = button(element('code', {}, entry.name), toggle, {
      class: 'opener',
      'aria-expanded': String(this.opened.has(entry)),
    });
    const content = ({ key }: Column): Node | string => {
      if (key === 'name' || key === 'note') return key === 'name' ? opener : entry.note;
      return key === 'calls' && entry.calls !== NONE ? formatNumber(entry.calls) : timeText(entry[key]);
    };
    const row = element('tr', { class: 'entry' }, ...this.columns.map((column) => cell(column, content(column))));
    return this.opened.has(entry) ? [row, open()] : [row];
  }
}
