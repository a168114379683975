// Reads the job's own definition from the checkout: its scripts, the variables that it sets, and its services.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMap, isScalar, isSeq, LineCounter, parseDocument, type YAMLMap } from 'yaml';
import type { LineOf } from '../../journal/schema.js';
import { ignoreErrors } from '../../model/errors.js';
import type { Environment } from '../../probes/shared/variables.js';

export type JobDefinition = LineOf<'workflow'> & {
  /** Its `env` blocks and working directories as shell commands, and the scripts that it hands to actions. */
  settings: string[];
};

function listPairs(map: unknown): { name: string; value: unknown; offset: number }[] {
  return (isMap(map) ? map.items : []).flatMap(({ key, value }) =>
    isScalar(key) ? { name: String(key.value), value, offset: key.range?.[0] ?? 0 } : [],
  );
}

function describeSettings(block: YAMLMap): string[] {
  const folders = [block.get('working-directory'), block.getIn(['defaults', 'run', 'working-directory'])];
  return [
    ...listPairs(block.get('env')).map(({ name, value }) => `${name}=${JSON.stringify(String(value))}`),
    ...folders.flatMap((folder) => (typeof folder === 'string' ? `cd ${folder}` : [])),
  ];
}

/** The scripts that a step hands to an action: its `run` input, and those of a composite action in the checkout. */
function listHandedOn(step: YAMLMap, root: string): string[] {
  const [uses, run] = [step.get('uses'), step.getIn(['with', 'run'])];
  const manifests = typeof uses === 'string' && uses.startsWith('./') ? ['action.yml', 'action.yaml'] : [];
  const inner = manifests.flatMap((name) => {
    const steps = ignoreErrors(() =>
      parseDocument(readFileSync(join(root, String(uses), name), 'utf8')).getIn(['runs', 'steps']),
    );
    return (isSeq(steps) ? steps.items : []).filter(isMap).map((one) => one.get('run'));
  });
  return [run, ...inner].filter((script) => typeof script === 'string');
}

function readJob(path: string, id: string, root: string): JobDefinition | undefined {
  const lineCounter = new LineCounter();
  const { contents } = parseDocument(readFileSync(path, 'utf8'), { lineCounter, uniqueKeys: false });
  const job = isMap(contents) ? contents.getIn(['jobs', id]) : undefined;
  if (!isMap(contents) || !isMap(job)) return undefined;
  const listed = job.get('steps');
  const steps = (isSeq(listed) ? listed.items : []).filter(isMap);
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  return {
    k: 'workflow',
    path,
    scripts: steps.flatMap((step) => {
      const run = step.get('run', true);
      // The text of a block starts on the line after its `|`.
      return run
        ? { text: String(run.value), line: lineAt(run.range?.[0]) + Number(run.type?.startsWith('BLOCK')) }
        : [];
    }),
    services: Object.fromEntries(listPairs(job.get('services')).map(({ name, offset }) => [name, lineAt(offset)])),
    settings: [contents, job, ...steps]
      .flatMap(describeSettings)
      .concat(steps.flatMap((step) => listHandedOn(step, root))),
  };
}

/** The workflow that started the run comes first. The job may be in another, if that one called it. */
export function readJobDefinitions(root: string, { GITHUB_JOB = '', GITHUB_WORKFLOW_REF = '' }: Environment) {
  const folder = join(root, '.github/workflows');
  const names = (ignoreErrors(() => readdirSync(folder)) ?? []).filter((name) => /\.ya?ml$/.test(name));
  const read = (name: string) => ignoreErrors(() => readJob(join(folder, name), GITHUB_JOB, root)) ?? [];
  const started = names.filter((name) => GITHUB_WORKFLOW_REF.includes(`/workflows/${name}@`)).flatMap(read);
  return started.some(({ scripts }) => scripts.length > 0) ? started : names.flatMap(read);
}
