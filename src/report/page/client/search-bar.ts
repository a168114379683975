// The search box, the count of what is highlighted, and the buttons that step through it.
import { formatNumber, pluralize } from '../../../model/text.js';
import { byId } from './dom.js';
import type { State } from './state.js';

function describeMatches({ highlight, selected, found, profile }: State): string {
  if (!highlight) return '';
  const { inOrder } = highlight;
  const at = selected ? inOrder.indexOf(selected) : -1;
  const tests = [...(found?.entries ?? [])].filter(({ role }) => role === 'test').length;
  if (inOrder.length === 0 && !found?.entries.size) return 'Nothing matches';
  const spans = `${at < 0 ? '' : `${formatNumber(at + 1)} of `}${pluralize(inOrder.length, 'span')}`;
  return [profile.rows.length > 0 && spans, tests > 0 && pluralize(tests, 'test')].filter(Boolean).join(', ');
}

export function bindSearchBar(state: State): void {
  const input = byId('search', HTMLInputElement);
  const step = (direction: 1 | -1): void => state.change('walk', () => state.step(direction));
  input.addEventListener('input', () => {
    state.change('type', () => state.setQuery(input.value));
    // A long table that shrinks takes the search bar out of the window with it.
    if (input.getBoundingClientRect().top < 0) document.querySelector('.entries')?.scrollIntoView({ block: 'center' });
  });
  input.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && !event.isComposing) step(event.shiftKey ? -1 : 1);
  });
  const [previous, next] = [byId('previous', HTMLButtonElement), byId('next', HTMLButtonElement)];
  previous.addEventListener('click', () => step(-1));
  next.addEventListener('click', () => step(1));
  byId('clear', HTMLButtonElement).addEventListener('click', () => {
    state.change('pick', () => state.clearHighlight());
    // The button has hidden itself, and must hand the focus on.
    (document.getElementById('canvas') ?? input).focus({ preventScroll: true });
  });

  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.key === 'Escape') {
      state.change('pick', () => {
        state.clearHighlight();
        state.select(undefined);
      });
    } else if (event.key === '/' && event.target !== input) {
      input.focus();
      input.select();
    } else return;
    event.preventDefault();
  });

  const count = (): void => {
    byId('matches', HTMLOutputElement).value = describeMatches(state);
  };
  state.watch(() => state.selected, count);
  state.watch(
    () => state.highlight,
    (highlight) => {
      count();
      byId('steps', HTMLSpanElement).hidden = !highlight;
      previous.hidden = next.hidden = !highlight?.inOrder.length;
    },
  );
  state.onChange((cause) => {
    if (cause !== 'type') input.value = state.query;
  });
  byId('search-bar', HTMLDivElement).hidden = false;
}
