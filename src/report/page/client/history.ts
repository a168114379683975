// Keeps the state in the address, so that a reload, Back and a copied link restore it.
import { formatAddress, parseAddress } from '../address.js';
import type { Cause, State } from './state.js';

/** Browsers refuse a page that rewrites its address more than a few times a second, as a drag would. */
const REWRITE_MS = 350;
/** Marks the steps of the history that this script has seen. Any other was typed or pasted. */
const SEEN = 'seen';

export function currentLink(state: State): string {
  return location.href.replace(/#.*/s, '') + formatAddress(state.address);
}

class History {
  private lastCause: Cause = 'restore';
  private link: string;
  private timer: number | undefined;

  constructor(private readonly state: State) {
    this.link = currentLink(state);
  }

  record(cause: Cause): void {
    const link = currentLink(this.state);
    if (link === this.link && cause !== 'restore') return;
    const continues = cause === this.lastCause && ['zoom', 'walk', 'type'].includes(cause);
    if (continues) {
      this.timer ??= setTimeout(() => this.rewrite(), REWRITE_MS);
    } else if (cause === 'restore') {
      this.cancelRewrite();
      history.replaceState(SEEN, '');
    } else {
      this.rewrite();
      history.pushState(SEEN, '', link);
    }
    [this.link, this.lastCause] = [link, cause];
  }

  /** Writes what is still waiting into the current step. */
  rewrite(): void {
    if (this.timer !== undefined) history.replaceState(SEEN, '', this.link);
    this.cancelRewrite();
  }

  private cancelRewrite(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}

/** `onArrive` is called when the reader comes by an address that names something, rather than by Back or Forward. */
export function bindHistory(state: State, onArrive: () => void): void {
  const steps = new History(state);
  state.onChange((cause) => steps.record(cause));
  const restore = (isArrival: boolean): void => {
    state.change('restore', () => state.restore(parseAddress(location.hash)));
    if (isArrival && formatAddress(state.address) !== '') onArrive();
  };
  addEventListener('popstate', (event) => restore(event.state !== SEEN));
  // The reader may be on the way to the address bar.
  addEventListener('blur', () => steps.rewrite());
  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    state.change('jump', () => state.restore(parseAddress(link.hash)));
  });
  restore(true);
}
