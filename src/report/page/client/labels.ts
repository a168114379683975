// The text on the bars.
import type { Item } from './profile.js';

/** A bar this wide has room for its command, and not only its operation. */
const NARROWEST_WITH_COMMAND_PX = 160;

function shortName({ look, name, detail }: Item, width: number): string {
  if (look.holds === 'container') return detail ? `${name} (${detail})` : name;
  if (detail && width >= NARROWEST_WITH_COMMAND_PX) return detail.replace(/^docker /, '');
  return name.replace(/^.*?::/, '');
}

export function barLabel(item: Item, width: number): string {
  return (item.wentWrong ? '✕ ' : '') + shortName(item, width);
}
