// The timeline's keys, and the buttons above it.
import { byId } from './dom.js';
import { currentLink } from './history.js';
import type { State } from './state.js';
import { nearest } from './view.js';

const ZOOM_STEP = 2;
const PAN_STEP = 0.25;

function listActions(state: State): Map<string, () => void> {
  const { view, profile } = state;
  const middle = (): number | undefined => {
    const { selected } = state;
    return selected && (Math.max(selected.start, view.start) + Math.min(selected.end, view.end)) / 2;
  };
  const neighbour = (rows: number, places: number) => {
    const { selected } = state;
    if (!selected) return state.highlight?.inOrder[0] ?? nearest(profile.rows[0] ?? [], view.start);
    const row = profile.rows[selected.row + rows] ?? [];
    return (rows === 0 ? row[row.indexOf(selected) + places] : nearest(row, middle() ?? 0)) ?? selected;
  };
  const move = (rows: number, places: number) => () =>
    state.change('walk', () => state.select(neighbour(rows, places)));
  const zoom = (factor: number) => () => state.change('zoom', () => view.zoom(factor, middle()));
  const pan = (share: number) => () => state.change('zoom', () => view.pan((view.end - view.start) * share));
  return new Map(
    Object.entries({
      ArrowLeft: move(0, -1),
      ArrowRight: move(0, 1),
      ArrowUp: move(-1, 0),
      ArrowDown: move(1, 0),
      'Shift+ArrowLeft': pan(-PAN_STEP),
      'Shift+ArrowRight': pan(PAN_STEP),
      '+': zoom(ZOOM_STEP),
      '=': zoom(ZOOM_STEP),
      '-': zoom(1 / ZOOM_STEP),
      // Perfetto and the browser's performance panel have taught people these four.
      w: zoom(ZOOM_STEP),
      s: zoom(1 / ZOOM_STEP),
      a: pan(-PAN_STEP),
      d: pan(PAN_STEP),
      '0': () => state.change('pick', () => state.showAll()),
      Enter: () => state.change('pick', () => state.selected && view.fill(state.selected)),
    }),
  );
}

function bindCopyLink(state: State): void {
  const copy = byId('copy-link', HTMLButtonElement);
  const label = copy.textContent;
  const copyLink = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(currentLink(state));
      copy.textContent = 'Copied';
    } catch {
      copy.textContent = 'Copy the address instead';
    }
  };
  copy.addEventListener('click', () => void copyLink());
  state.onChange(() => {
    if (copy.textContent !== label) copy.textContent = label;
  });
}

export function bindKeys(state: State, canvas: HTMLCanvasElement): void {
  const actions = listActions(state);
  canvas.addEventListener('keydown', (event) => {
    const action = actions.get(event.shiftKey && event.key.startsWith('Arrow') ? `Shift+${event.key}` : event.key);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  for (const [id, key] of Object.entries({ 'zoom-in': '+', 'zoom-out': '-', 'zoom-reset': '0' })) {
    byId(id, HTMLButtonElement).addEventListener('click', () => actions.get(key)?.());
  }
  bindCopyLink(state);
}
