// What the recorders may ask of the memory in which a run's secrets are kept. `app/secrets/` has that memory.
import type { JournalLine } from '../journal/schema.js';

export interface Keeper {
  /** The pipe that hooks write to. */
  readonly inbox: { path: string; inode: number } | undefined;
  /** Takes a `PrivateMessage` in JSON. */
  receive: (message: string) => void;
  /** Takes the `NAME=value` variables of a process of the suite. */
  learn: (variables: readonly string[]) => void;
  /** Copies of the lines, with references in the place of secrets. */
  seal: (lines: readonly JournalLine[]) => JournalLine[];
  /** Undoes `seal` in the text of a line. */
  reveal: (text: string) => string;
  holdsSecret: (text: string) => boolean;
}
