import { repositoryPath } from './repository.js';
import { toolPath } from './tools.js';

export interface Terminal {
  columns?: number;
  /** `keys` are typed once this has been shown. */
  prompt?: string;
  keys?: string;
}

/** The argv that runs `command` on a pty and prints what it showed there. Needs the tool `python`. */
export function inTerminal(command: string[], { columns = 80, prompt = '', keys = '' }: Terminal = {}) {
  const driver = repositoryPath('__tests__/support/in-terminal.py');
  return [toolPath('python'), driver, String(columns), prompt, keys, ...command] as [string, ...string[]];
}
