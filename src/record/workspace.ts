// The temporary folder of one run: its journal, shims, hooks and sockets.
import * as fs from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import type { JournalLine } from '../model/journal.js';
import { warning } from '../model/problems.js';
import type { Problem } from '../model/profile.js';
import { appendLine } from './journal-writer.js';

/** Holds what will stand in for a file once the run is over. It is made early, as the disk may be full by then. */
const SUCCESSORS = 'after';
/** A socket's path has room for 104 bytes on macOS, and ours need 50 below the parent. */
const LONGEST_PARENT = 52;
const NEWLINE = 10;

export class Workspace {
  readonly journal: string;
  /** The runner's own lines that did not fit on the disk. */
  private readonly unwritten: JournalLine[] = [];

  constructor(readonly directory: string) {
    this.journal = this.path('journal');
  }

  /** Where no folder can be made, nothing can be installed in the result, but it still keeps the runner's lines. */
  static create(preferredParent: string): Workspace {
    // PATH cannot name a folder with a colon in it.
    const suits =
      process.platform === 'win32' ||
      (Buffer.byteLength(preferredParent) <= LONGEST_PARENT && !preferredParent.includes(':'));
    for (const parent of suits ? [preferredParent, '/tmp'] : ['/tmp', preferredParent]) {
      try {
        const workspace = new Workspace(fs.realpathSync(fs.mkdtempSync(join(parent, 'docker-test-profile-'))));
        // A suite that switches user must still be able to load the hooks. Only the journal is private.
        fs.chmodSync(workspace.directory, 0o711);
        fs.writeFileSync(workspace.journal, '', { mode: 0o600 });
        fs.mkdirSync(workspace.path(SUCCESSORS));
        return workspace;
      } catch {
        continue;
      }
    }
    return new Workspace(devNull);
  }

  path(name: string): string {
    return join(this.directory, name);
  }

  install(name: string, content: string | Buffer, mode = 0o644): string {
    const path = this.path(name);
    fs.mkdirSync(dirname(path), { recursive: true });
    // Whatever the umask is.
    for (let folder = dirname(path); folder !== this.directory; folder = dirname(folder)) fs.chmodSync(folder, 0o755);
    fs.writeFileSync(path, content, { mode });
    fs.chmodSync(path, mode);
    return path;
  }

  /** A private file that the run can do without. */
  tryInstall(name: string, content: string): string | undefined {
    try {
      return this.install(name, content, 0o600);
    } catch {
      return undefined;
    }
  }

  /** A process that the suite leaves behind still has this path in its environment. */
  afterRun(name: string, successor: { linkTo: string } | 'empty file'): void {
    const path = this.path(join(SUCCESSORS, encodeURIComponent(name)));
    fs.rmSync(path, { force: true });
    if (successor === 'empty file') fs.writeFileSync(path, '');
    else fs.symlinkSync(successor.linkTo, path);
  }

  append(line: JournalLine): void {
    if (!appendLine(this.journal, line)) this.unwritten.push(line);
  }

  report(problem: Problem): void {
    this.append({ k: 'problem', problem });
  }

  /** Line by line, since the whole may be longer than a string can be. */
  *lines(): Generator<string> {
    const bytes = fs.existsSync(this.journal) ? fs.readFileSync(this.journal) : Buffer.alloc(0);
    for (let start = 0; start < bytes.length;) {
      const end = bytes.indexOf(NEWLINE, start);
      yield bytes.toString('utf8', start, end < 0 ? undefined : end);
      start = end < 0 ? bytes.length : end + 1;
    }
    for (const line of this.unwritten) yield JSON.stringify(line);
    if (this.unwritten.length > 0) yield JSON.stringify({ k: 'problem', problem: journalLost() });
  }

  /** Swaps in the successors, atomically, and deletes everything else. */
  retire(): void {
    const kept = new Set<string | undefined>();
    const successors = this.path(SUCCESSORS);
    if (!fs.existsSync(successors)) return;
    for (const encoded of fs.readdirSync(successors)) {
      const name = decodeURIComponent(encoded);
      fs.mkdirSync(dirname(this.path(name)), { recursive: true });
      fs.renameSync(join(successors, encoded), this.path(name));
      kept.add(name.split('/')[0]);
    }
    const doomed = kept.size === 0 ? [''] : fs.readdirSync(this.directory).filter((name) => !kept.has(name));
    for (const name of doomed) fs.rmSync(this.path(name), { recursive: true, force: true });
  }
}

export function journalLost(): Problem {
  return warning(
    'journal-unwritable',
    'The journal could not be written for part of the run, so calls and sleeps are missing. Is the disk full?',
  );
}
