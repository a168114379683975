// The temporary folder of one run, which holds its journal and is deleted afterwards.
import * as fs from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import type { JournalLine } from '../journal/schema.js';
import { ignoreErrors } from '../model/errors.js';
import { warning } from '../model/problems.js';
import type { Problem } from '../model/profile.js';
import { appendLines, lossMarkerPath } from '../probes/shared/journal-writer.js';
import type { Environment } from '../probes/shared/variables.js';
import type { Keeper } from './keeper.js';
import { temporaryParents } from './temporary-folder.js';
import { ToolsFolder } from './tools-folder.js';

/** A link to the run's tools folder, by which another process finds that. */
const TOOLS = 'tools';
/** The best first. Any user can enter these, and suites seldom clear the first. */
const LASTING_PARENTS = ['/var/tmp', '/tmp'];
const JOURNAL_LOST = warning(
  'journal-unwritable',
  'A part of the run could not be recorded, so tests, calls or sleeps are missing. ' +
    'Is the disk full, or did the suite switch user, set `ulimit -f` or clear the temporary folder?',
);

/** Tidying up must not cost the report, so a folder that is gone or read-only is passed over. */
function remove(path: string): void {
  ignoreErrors(() => fs.rmSync(path, { recursive: true, force: true }));
}

export class Workspace {
  readonly journal: string;
  /** Only the recording process has one. */
  keeper: Keeper | undefined;
  /** The runner's own lines, which outlast a journal that is full, emptied or deleted. */
  private readonly ownLines: Set<string>;

  constructor(
    readonly directory: string,
    ownLines: readonly string[] = [],
  ) {
    this.ownLines = new Set(ownLines);
    this.journal = this.path('journal');
  }

  /** Where no folder can be made, nothing can be installed in the result, but it still keeps the runner's lines. */
  static create(preferredParent: string): Workspace {
    for (const parent of temporaryParents(preferredParent)) {
      let directory: string | undefined;
      try {
        directory = fs.mkdtempSync(join(parent, 'docker-test-profile-'));
        const workspace = new Workspace(directory);
        // A suite that switches user must still be able to say that its lines are lost. The journal is private.
        fs.chmodSync(directory, 0o711);
        fs.writeFileSync(workspace.journal, '', { mode: 0o600 });
        // This throws on a disk that is full already.
        fs.writeFileSync(lossMarkerPath(workspace.journal), '1');
        fs.chmodSync(lossMarkerPath(workspace.journal), 0o622);
        return workspace;
      } catch {
        if (directory !== undefined) remove(directory);
      }
    }
    return new Workspace(devNull);
  }

  get hasFolder(): boolean {
    return this.directory !== devNull;
  }

  path(name: string): string {
    return join(this.directory, name);
  }

  /** A private file that the run can do without. */
  tryInstall(name: string, content: string): void {
    ignoreErrors(() => fs.writeFileSync(this.path(name), content, { mode: 0o600 }));
  }

  claimTools(env: Environment): ToolsFolder {
    const tools = ToolsFolder.claimFor(this.journal, [...LASTING_PARENTS, dirname(this.directory)], env);
    fs.symlinkSync(tools.directory, this.path(TOOLS));
    return tools;
  }

  findTools(): ToolsFolder | undefined {
    return ignoreErrors(() => new ToolsFolder(fs.readlinkSync(this.path(TOOLS))));
  }

  append(given: JournalLine): void {
    const lines = this.keeper?.seal([given]) ?? [given];
    for (const line of lines) this.ownLines.add(JSON.stringify(line));
    appendLines(this.journal, lines);
  }

  report(problem: Problem): void {
    this.append({ k: 'problem', problem });
  }

  /** What another process needs to open this workspace and read the same lines. */
  handOver(): { directory: string; ownLines: string[] } {
    return { directory: this.directory, ownLines: [...this.ownLines] };
  }

  lines(): string[] {
    const written = ignoreErrors(() => fs.readFileSync(this.journal, 'utf8').split('\n')) ?? [];
    const missing = new Set(this.ownLines);
    for (const line of written) missing.delete(line);
    const isWhole = missing.size === 0 && ignoreErrors(() => fs.statSync(lossMarkerPath(this.journal)).size > 0);
    const lost = this.hasFolder && !isWhole ? [JSON.stringify({ k: 'problem', problem: JOURNAL_LOST })] : [];
    return [...written, ...missing, ...lost];
  }

  retire(): void {
    this.findTools()?.release(this.journal);
    if (this.hasFolder) remove(this.directory);
  }
}
