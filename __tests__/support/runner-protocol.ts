export interface WorkflowCommand {
  /** `warning`, `error`, `notice`, `group` and so on. */
  name: string;
  properties: Record<string, string>;
  message: string;
}

/** Reads a GITHUB_OUTPUT or GITHUB_STATE file: `name=value` lines and `name<<DELIMITER` blocks. */
export function parseCommandFile(text: string): Record<string, string> {
  const entries = text.matchAll(/^([^=\n]+?)(?:<<(.+)\n(?:([^]*?)\n)??\2$|=(.*))/gm);
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line ?? '']));
}

/** The lines of a log that the runner would obey, in the `::name::` form and the older `##[name]`. */
export function parseWorkflowCommands(log: string): WorkflowCommand[] {
  const commands: WorkflowCommand[] = [];
  let resumeToken: string | undefined;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const match = /^\s*::([^\s:]+) ?(.*?)::(.*)$/.exec(line) ?? /##\[([^\s\]]+) ?(.*?)\](.*)$/.exec(line);
    if (!match) continue;
    const [, name = '', properties = '', message = ''] = match;
    if (resumeToken !== undefined) {
      if (name === resumeToken) resumeToken = undefined;
    } else if (name === 'stop-commands') {
      resumeToken = message;
    } else {
      commands.push({ name, properties: parseProperties(properties), message: decode(message) });
    }
  }
  return commands;
}

function parseProperties(text: string): Record<string, string> {
  const pairs = text.matchAll(/([^,=]+)=([^,]*)/g);
  return Object.fromEntries([...pairs].map(([, name, value = '']) => [name, decode(value)]));
}

function decode(text: string): string {
  return text.replace(/%(0A|0D|25|2C|3A)/g, (escape) => decodeURIComponent(escape));
}
