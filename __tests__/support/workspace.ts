import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { cleanUpLater } from './cleanup.js';
import { repositoryPath } from './repository.js';

/** Relative path to content. Text that starts with `#!` is made executable. */
export type Files = Record<string, string | Uint8Array>;

/** A temporary folder that is removed after the test. */
export class Workspace {
  readonly root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'dtp-test-')));

  constructor() {
    cleanUpLater(() => fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 3 }));
  }

  path(...parts: string[]): string {
    return path.resolve(this.root, ...parts);
  }

  write(files: Files): this {
    for (const [name, content] of Object.entries(files)) {
      const isScript = typeof content === 'string' && content.startsWith('#!');
      fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
      fs.writeFileSync(this.path(name), content, { mode: isScript ? 0o755 : 0o644 });
    }
    return this;
  }

  /** Copies a file, or a folder's content, from this repository. */
  copy(source: string, destination = '.'): this {
    fs.cpSync(repositoryPath(source), this.path(destination), { recursive: true });
    return this;
  }

  read(name: string): string {
    return fs.readFileSync(this.path(name), 'utf8');
  }

  exists(name: string): boolean {
    return fs.existsSync(this.path(name));
  }

  list(folder = '.'): string[] {
    return fs.readdirSync(this.path(folder)).sort();
  }
}

export function createWorkspace(files: Files = {}): Workspace {
  return new Workspace().write(files);
}
