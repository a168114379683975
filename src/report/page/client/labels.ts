// The text on the axis and on the bars.
import type { Item } from './profile.js';

/** A bar this wide has room for its command, and not only its operation. */
const NARROWEST_WITH_COMMAND_PX = 160;

/** `2.5 s`, `1:30`, `2:01:30`. */
export function markText(seconds: number, step: number): string {
  const digits = Math.max(0, Math.ceil(-Math.log10(step)));
  const minutes = Math.floor(seconds / 60 + 1e-9);
  const rest = Math.max(0, seconds - 60 * minutes).toFixed(digits);
  if (minutes === 0) return `${rest} s`;
  const larger = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
  return `${larger}:${rest.padStart(digits > 0 ? digits + 3 : 2, '0')}`;
}

function shortName({ look, name, detail }: Item, width: number): string {
  if (look.holds === 'container') return detail ? `${name} (${detail})` : name;
  if (detail && width >= NARROWEST_WITH_COMMAND_PX) return detail.replace(/^docker /, '');
  return name.replace(/^.*?::/, '');
}

export function barLabel(item: Item, width: number): string {
  return (item.wentWrong ? '✕ ' : '') + shortName(item, width);
}
