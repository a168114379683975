// The page's table of strings: first come, first served, until the room for text is used up.
import { truncate } from '../../model/text.js';
import { escapeControls } from '../document.js';
import { countBytes, inlineJson } from './embed.js';

const LONGEST_TEXT = 400;

export class Strings {
  readonly all = [''];
  readonly refused = new Set<string>();
  private readonly indexes = new Map([['', 0]]);
  private bytes = 0;

  constructor(public room: number) {}

  indexOf(text = ''): number {
    let index = this.indexes.get(text);
    if (index !== undefined) return index;
    if (this.bytes >= this.room) {
      this.refused.add(text);
      return 0;
    }
    const kept = escapeControls(truncate(text, LONGEST_TEXT));
    this.bytes += countBytes(inlineJson(kept)) + 1;
    this.indexes.set(text, (index = this.all.push(kept) - 1));
    return index;
  }
}
