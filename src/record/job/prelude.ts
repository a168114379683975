// The file that bash reads at the start of each later step, because BASH_ENV names it. It notes the step, puts the shims
// back in front of whatever an earlier step added to PATH, and gives the step the variables that a suite inherits.
import type { Environment, Variable } from '../../probes/shared/variables.js';
import { SOCKET_OVERRIDE } from '../docker-host.js';
import type { Workspace } from '../workspace.js';

const PRELUDE = 'step-prelude.sh';

export function findPrelude(workspace: Workspace): string {
  return workspace.path(PRELUDE);
}

function quoteWord(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** This follows `addOurPart` in variables.ts. */
function exportVariable({ name, alone, prefix, replaces }: Variable, all: readonly Variable[]): string {
  // A step that has chosen another engine must not be told to mount the socket of ours.
  const host = name === SOCKET_OVERRIDE ? all.find((other) => other.name === 'DOCKER_HOST') : undefined;
  const ours = `${host ? `[[ \${DOCKER_HOST-} != ${quoteWord(host.alone)} ]] || ` : ''}export ${name}=${quoteWord(alone)}`;
  if (!prefix) return `case \${${name}-} in ${replaces.map(quoteWord).join('|')}) ${ours} ;; esac`;
  return `if [[ \${${name}+set} ]]; then export ${name}=${quoteWord(prefix)}$${name}; else ${ours}; fi`;
}

/** Nothing in it can fail or print, whatever options the step's shell has. Scripts below the step do not read it again. */
export function installPrelude(
  workspace: Workspace,
  shims: string | undefined,
  inherited: readonly Variable[],
  env: Environment,
): string {
  const expanded = `"${(env.BASH_ENV ?? '').replace(/^~(?=\/)/, '$HOME').replaceAll('"', '\\"')}"`;
  const step = '"${GITHUB_ACTION//[^[:alnum:]_.-]/}" "${EPOCHREALTIME-}"';
  const journal = quoteWord(workspace.journal);
  const lines = [
    '{',
    env.BASH_ENV ? `BASH_ENV=${quoteWord(env.BASH_ENV)}` : 'unset BASH_ENV',
    // A container action sees this file under another path, where ours mean nothing.
    `if [[ -w ${journal} ]]; then`,
    `[[ ! \${GITHUB_ACTION-} ]] || printf '\\n{"k":"step","name":"%s","epoch":"%s"}\\n' ${step} >>${journal} || :`,
    ...(shims === undefined
      ? []
      : [`PATH=:$PATH: && PATH=\${PATH//:${quoteWord(shims)}:/:} && PATH=${quoteWord(shims)}\${PATH%:}`]),
    // A composite action from another repository runs its own programs, and not the job's tests.
    'if [[ ${GITHUB_ACTION_PATH:-${GITHUB_WORKSPACE-}} == "${GITHUB_WORKSPACE-}"* ]]; then :',
    ...inherited.map((variable) => exportVariable(variable, inherited)),
    'fi; fi',
    '} 2>/dev/null',
    // bash expands the value of BASH_ENV as it would text in double quotes.
    ...(env.BASH_ENV ? [`if [[ -r ${expanded} ]]; then . ${expanded}; fi`] : []),
  ];
  workspace.afterRun(PRELUDE, env.BASH_ENV ? { linkTo: env.BASH_ENV } : 'empty file');
  return workspace.install(PRELUDE, `${lines.join('\n')}\n`);
}
