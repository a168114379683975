// The timeline's state: what is on screen, chosen and highlighted.
import { pluralize } from '../../../model/text.js';
import type { LookData } from '../data.js';
import { byId, element } from './dom.js';
import { Painter, pickColour } from './painter.js';
import { type Item, type Profile, timeText } from './profile.js';
import { AXIS_HEIGHT, ROW_HEIGHT, View } from './view.js';

function describe({ look: { holds }, name, detail, start, end, note, place, entry }: Item): HTMLElement[] {
  const owner = entry && entry.name !== name ? `in ${entry.name}` : '';
  // A shared entry's note says what it is, and it may be no fixture.
  const what = holds === 'activity' ? name : holds === 'fixture' && note ? '' : holds;
  const facts = [what, `from ${timeText(start)}`, note, owner, place].filter(Boolean);
  const title = holds === 'container' ? `${name}: ${detail}` : detail || name;
  return [
    element('p', {}, element('strong', {}, timeText(end - start)), ' ', element('code', {}, title)),
    element('p', { class: 'muted' }, facts.join(' · ')),
  ];
}

export class Timeline {
  readonly canvas = byId('canvas', HTMLCanvasElement);
  readonly view: View;
  selected: Item | undefined;
  highlighted: Item[] | undefined;
  private highlightedSet: Set<Item> | undefined;
  private readonly painter: Painter;
  private readonly viewport = byId('viewport', HTMLDivElement);
  private drawScheduled = false;
  private described: Item | undefined | null = null;

  constructor(readonly profile: Profile) {
    byId('timeline', HTMLDivElement).hidden = false;
    this.view = new View(profile);
    byId('extent', HTMLDivElement).style.height = `${this.view.height}px`;
    this.painter = new Painter(this.canvas, profile, this.view);
    this.showDetails(undefined);
    new ResizeObserver(() => this.redraw()).observe(this.viewport);
    this.viewport.addEventListener('scroll', () => this.redraw());
  }

  /** Draws the legend and the spans in the colours of the current theme. */
  paint(): void {
    const present = new Set(this.profile.rows.flat().map(({ look }) => look));
    const swatch = (look: LookData): HTMLElement =>
      element('span', { class: look.pattern ?? '', style: `background-color:${pickColour(look)}` });
    const legend = this.profile.looks.filter((look) => present.has(look));
    byId('legend', HTMLUListElement).replaceChildren(
      ...legend.map((look) => element('li', {}, swatch(look), look.label)),
    );
    this.draw();
  }

  redraw(): void {
    if (this.drawScheduled) return;
    this.drawScheduled = true;
    requestAnimationFrame(() => this.draw());
  }

  showDetails(item: Item | undefined): void {
    const shown = item ?? this.selected;
    // A screen reader reads every change out.
    if (shown === this.described) return;
    this.described = shown;
    const hint = element('p', { class: 'muted' }, 'Point at a span, or focus the timeline and use the arrow keys.');
    byId('details', HTMLDivElement).replaceChildren(...(shown ? describe(shown) : [hint]));
  }

  select(item: Item | undefined): void {
    this.selected = item;
    if (item) {
      this.view.reveal(item);
      const top = this.view.rowTops[item.row] ?? 0;
      const { scrollTop, clientHeight } = this.viewport;
      if (top < scrollTop + AXIS_HEIGHT || top + ROW_HEIGHT > scrollTop + clientHeight)
        this.viewport.scrollTop = top - clientHeight / 2;
    }
    this.showDetails(item);
    this.redraw();
  }

  highlight(items: readonly Item[] | undefined): void {
    this.highlightedSet = items && new Set(items);
    this.highlighted = this.highlightedSet && [...this.highlightedSet].sort((a, b) => a.start - b.start);
    byId('matches', HTMLOutputElement).value = this.highlighted
      ? `${pluralize(this.highlighted.length, 'span')} highlighted`
      : '';
    this.redraw();
  }

  scrollIntoView(): void {
    byId('timeline-heading', HTMLHeadingElement).scrollIntoView();
    this.canvas.focus({ preventScroll: true });
  }

  private draw(): void {
    this.drawScheduled = false;
    this.view.scrollTop = this.viewport.scrollTop;
    this.painter.draw(this.viewport.clientHeight, { highlighted: this.highlightedSet, selected: this.selected });
    const { start, end } = this.view;
    byId('range', HTMLOutputElement).value = `${timeText(end - start)} from ${timeText(start)}`;
  }
}
