// All that the reader has chosen. Controls change it, and each part of the page, the address too, follows it.
import { largest, maxBy } from '../../../model/collections.js';
import type { Address } from '../address.js';
import { byStart, isOnTimeline, type Item, itemLength, type Profile } from './profile.js';
import { type Found, search } from './search.js';
import { View } from './view.js';

/**
 * What caused a change. A run of `zoom`, `walk` or `type` is one step in the browser's history, and each `pick` or
 * `jump` is a step of its own. A `jump` also scrolls to the timeline. A `restore` came from the history.
 */
export type Cause = 'zoom' | 'walk' | 'type' | 'pick' | 'jump' | 'restore';

export interface Highlight {
  items: ReadonlySet<Item>;
  /** Those that are on the timeline, by start. */
  inOrder: Item[];
}

function toHighlight(items: ReadonlySet<Item>): Highlight {
  return { items, inOrder: [...items].filter(isOnTimeline).sort(byStart) };
}

export class State {
  readonly view: View;
  selected: Item | undefined;
  /** Either the search or one finding highlights, and choosing one clears the other. */
  query = '';
  found: Found | undefined;
  /** Counted from 1. */
  finding: number | undefined;
  highlight: Highlight | undefined;
  private readonly listeners: ((cause: Cause) => void)[] = [];

  constructor(readonly profile: Profile) {
    this.view = new View(profile);
  }

  get address(): Address {
    const { view, selected, query, finding } = this;
    return { span: selected?.id, zoom: view.isZoomed ? view : undefined, search: query, finding };
  }

  /** Every change is made inside this, so that the listeners hear of it. */
  change(cause: Cause, apply: () => void): void {
    apply();
    for (const listener of this.listeners) listener(cause);
  }

  onChange(listener: (cause: Cause) => void): void {
    this.listeners.push(listener);
  }

  /** Calls `listener` with the first value that `read` gives, and then whenever it gives another. */
  watch<T>(read: () => T, listener: (value: T) => void): void {
    let last = read();
    listener(last);
    this.onChange(() => {
      if (read() !== last) listener((last = read()));
    });
  }

  restore({ span, zoom, search: query = '', finding }: Address): void {
    this.setQuery(query);
    if (finding !== undefined && !this.found) this.setFinding(finding);
    this.view.show(zoom?.start ?? 0, zoom?.end ?? this.profile.end);
    const item = span === undefined ? undefined : this.profile.items[span];
    this.selected = item && isOnTimeline(item) ? item : undefined;
  }

  select(item: Item | undefined): void {
    this.selected = item;
    if (item) this.view.reveal(item);
  }

  setQuery(query: string): void {
    if (query === this.query && this.finding === undefined) return;
    this.query = query;
    this.finding = undefined;
    this.found = query.trim() === '' ? undefined : search(this.profile, query.trim());
    this.highlight = this.found && toHighlight(this.found.items);
  }

  setFinding(number: number): void {
    const items = this.profile.findings[number - 1]?.items ?? [];
    if (items.length === 0) return;
    this.clearHighlight();
    this.finding = number;
    this.highlight = toHighlight(new Set(items));
  }

  clearHighlight(): void {
    this.setQuery('');
  }

  showAll(): void {
    this.clearHighlight();
    this.view.show(0, this.profile.end);
  }

  /** Fills the view with items that are sorted by start. A highlight that would fade any of them is cleared. */
  show(items: readonly Item[]): void {
    if (!items.every((item) => this.highlight?.items.has(item))) this.clearHighlight();
    this.view.fill({ start: items[0]?.start ?? 0, end: maxBy(items, ({ end }) => end) });
    this.select(largest(items, 1, itemLength)[0]);
  }

  /** Selects the next or the previous highlighted span, and goes round at the ends. */
  step(direction: 1 | -1): void {
    const all = this.highlight?.inOrder ?? [];
    const at = this.selected ? all.indexOf(this.selected) : -1;
    if (all.length > 0) this.select(all.at(at < 0 ? Math.min(0, direction) : (at + direction) % all.length));
  }
}
