// The search box and the findings' buttons. One of them highlights at a time.
import { largest } from '../../../model/collections.js';
import { button, byId } from './dom.js';
import { itemLength, matches } from './profile.js';
import type { Timeline } from './timeline.js';

export function bindHighlights(timeline: Timeline): void {
  const { profile, view } = timeline;
  const search = byId('search', HTMLInputElement);
  const buttons: HTMLButtonElement[] = [];
  const press = (chosen?: HTMLButtonElement): void => {
    for (const other of buttons) other.ariaPressed = String(other === chosen);
  };

  search.addEventListener('input', () => {
    const text = search.value.trim().toLowerCase();
    press();
    timeline.highlight(text === '' ? undefined : profile.rows.flat().filter((item) => matches(item, text)));
  });
  search.addEventListener('keydown', (event) => {
    const { highlighted = [], selected } = timeline;
    if (event.key !== 'Enter' || highlighted.length === 0) return;
    timeline.select(highlighted[((selected ? highlighted.indexOf(selected) : -1) + 1) % highlighted.length]);
  });

  for (const [index, finding] of document.querySelectorAll('#findings > li').entries()) {
    const items = profile.findings[index] ?? [];
    if (items.length === 0) continue;
    const toggle = (): void => {
      const isOn = show.ariaPressed !== 'true';
      search.value = '';
      press(isOn ? show : undefined);
      timeline.highlight(isOn ? items : undefined);
      if (!isOn) return;
      view.show(0, profile.end);
      timeline.select(largest(items, 1, itemLength)[0]);
      timeline.scrollIntoView();
    };
    const show = button('Show on the timeline', toggle, { 'aria-pressed': 'false' });
    buttons.push(show);
    finding.append(show);
  }
}
