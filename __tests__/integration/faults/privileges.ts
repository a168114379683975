// Namespaces and other users. They need root, for which a user namespace or sudo stands in under CI=true.
import { spawnSync } from 'node:child_process';
import type { TestContext } from 'vitest';
import { createWorkspace } from '../../support/workspace.js';

type Skippable = Pick<TestContext, 'skip'>;

export const IS_ROOT = process.getuid?.() === 0;
export const AS_NOBODY = 'setpriv --reuid=65534 --regid=65534 --clear-groups';
const IS_CI = process.env.CI === 'true';
const AS_THIS_USER = `setpriv --reuid=${process.getuid?.()} --regid=${process.getgid?.()} --init-groups`;

/** `leave` gives up root again, so that the test can delete what the run wrote. */
const WAYS_TO_ROOT = [
  { allowed: IS_ROOT, enter: '', leave: '' },
  { allowed: IS_CI, enter: 'unshare --map-root-user', leave: '' },
  { allowed: IS_CI, enter: 'sudo -n', leave: AS_THIS_USER },
];

function works(command: string): boolean {
  return spawnSync('sh', ['-c', command]).status === 0;
}

/** Under CI=true a skipped test would go unnoticed. */
function giveUp(context: Skippable): never {
  if (IS_CI) throw new Error('This test needs root, or sudo with no password.');
  return context.skip('needs root');
}

/** For `node:`. It runs `setup` as root among mounts of its own, and then Node, under `init` as PID 1 if given. */
export function isolatedNode(context: Skippable, { setup = '', init = '' }): string {
  const unshare = `unshare --mount ${init && '--pid --kill-child --mount-proc'}`;
  const way =
    WAYS_TO_ROOT.find(({ allowed, enter }) => allowed && works(`${enter} ${unshare} true`)) ?? giveUp(context);
  const folder = createWorkspace({ inside: `#!/bin/bash -pe\n${setup}\nexec ${way.leave} ${init} "$@"\n` });
  // sudo would drop variables, so they travel as arguments.
  const node = `#!/bin/bash -p
mapfile -d '' variables </proc/$$/environ
exec ${way.enter} ${unshare} "${folder.path('inside')}" env -i "\${variables[@]}" "${process.execPath}" "$@"
`;
  return folder.write({ node }).path('node');
}

/** The words that make a command another user's, and leave it its PATH and PYTHONPATH. */
export function asAnotherUser(context: Skippable): string {
  if (IS_ROOT) return AS_NOBODY;
  return IS_CI && works('sudo -n true')
    ? `sudo -n ${AS_NOBODY} /usr/bin/env PATH="$PATH" PYTHONPATH="$PYTHONPATH"`
    : giveUp(context);
}
