// Pointer, wheel, keys and buttons.
import { byId } from './dom.js';
import type { Timeline } from './timeline.js';
import { nearest } from './view.js';

const ZOOM_STEP = 2;
const PAN_STEP = 0.25;
const DRAG_THRESHOLD_PX = 4;

function bindPointer(timeline: Timeline): void {
  const { canvas, view } = timeline;
  let drag: { lastX: number; travelled: number } | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    // A context menu swallows the release, and the drag would never end.
    if (event.button !== 0) return;
    drag = { lastX: event.clientX, travelled: 0 };
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointermove', (event) => {
    if (!drag) {
      timeline.showDetails(view.itemAt(event.offsetX, event.offsetY));
      return;
    }
    const moved = event.clientX - drag.lastX;
    drag = { lastX: event.clientX, travelled: drag.travelled + Math.abs(moved) };
    view.pan(-moved * view.ticksPerPixel);
    timeline.redraw();
  });
  canvas.addEventListener('pointerup', (event) => {
    if (drag && drag.travelled < DRAG_THRESHOLD_PX) timeline.select(view.itemAt(event.offsetX, event.offsetY));
    drag = undefined;
  });
  canvas.addEventListener('pointercancel', () => (drag = undefined));
  canvas.addEventListener('pointerleave', () => timeline.showDetails(undefined));
  canvas.addEventListener('dblclick', () => {
    if (timeline.selected) view.fill(timeline.selected);
    timeline.redraw();
  });
  // A plain turn of the wheel is left to scroll the page. A pinch arrives as Ctrl and the wheel.
  canvas.addEventListener('wheel', (event) => {
    if (event.ctrlKey || event.metaKey) view.zoom(Math.exp(-event.deltaY / 200), view.timeAt(event.offsetX));
    else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) view.pan(event.deltaX * view.ticksPerPixel);
    else return;
    event.preventDefault();
    timeline.redraw();
  });
}

function listActions(timeline: Timeline): Record<string, (() => void) | undefined> {
  const { view, profile } = timeline;
  const middle = (): number | undefined => {
    const { selected } = timeline;
    return selected && (Math.max(selected.start, view.start) + Math.min(selected.end, view.end)) / 2;
  };
  const move = (rows: number, places: number) => (): void => {
    const { selected } = timeline;
    if (!selected) {
      timeline.select(timeline.highlighted?.[0] ?? nearest(profile.rows[0] ?? [], view.start));
      return;
    }
    const row = profile.rows[selected.row + rows] ?? [];
    timeline.select((rows === 0 ? row[row.indexOf(selected) + places] : nearest(row, middle() ?? 0)) ?? selected);
  };
  const zoom = (factor: number) => (): void => view.zoom(factor, middle());
  const pan = (share: number) => (): void => view.pan((view.end - view.start) * share);
  return {
    ArrowLeft: move(0, -1),
    ArrowRight: move(0, 1),
    ArrowUp: move(-1, 0),
    ArrowDown: move(1, 0),
    'Shift+ArrowLeft': pan(-PAN_STEP),
    'Shift+ArrowRight': pan(PAN_STEP),
    '+': zoom(ZOOM_STEP),
    '=': zoom(ZOOM_STEP),
    '-': zoom(1 / ZOOM_STEP),
    '0': () => view.show(0, profile.end),
    Enter: () => view.fill(timeline.selected ?? view),
    Escape: () => timeline.select(undefined),
  };
}

export function bindControls(timeline: Timeline): void {
  bindPointer(timeline);
  const actions = listActions(timeline);
  const perform = (key: string): boolean => {
    actions[key]?.();
    timeline.redraw();
    return key in actions;
  };
  timeline.canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (perform(event.shiftKey && event.key.startsWith('Arrow') ? `Shift+${event.key}` : event.key))
      event.preventDefault();
  });
  for (const [id, key] of Object.entries({ 'zoom-in': '+', 'zoom-out': '-', 'zoom-reset': '0' })) {
    byId(id, HTMLButtonElement).addEventListener('click', () => perform(key));
  }
}
