// The pages of the manual, and the workflows in them.
import { readdirSync, readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { repositoryPath } from './repository.js';

const DOCS = readdirSync(repositoryPath('docs')).filter((name) => name.endsWith('.md'));
export const PAGES = ['README.md', ...DOCS.map((name) => `docs/${name}`)];

export const readPage = (page: string): string => readFileSync(repositoryPath(page), 'utf8');

/** Puts a few steps, or one step's `with`, into a workflow. */
function toWorkflow(text: string): string {
  const part = parse(text) as Record<string, unknown>;
  if ('jobs' in part) return text;
  const steps = Array.isArray(part) ? part : (part.steps ?? [{ uses: 'OWNER/docker-test-profile@v1', ...part }]);
  const strategy = { matrix: { arch: ['amd64'] } };
  return stringify({ on: 'push', jobs: { test: { 'runs-on': 'ubuntu-latest', strategy, steps } } });
}

/** Each YAML block of a page as a workflow that uses the actions of this checkout. */
export function listWorkflows(page: string): string[] {
  return [...readPage(page).matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text = '']) =>
    toWorkflow(text).replace(/OWNER\/docker-test-profile\/?(\w*)@v1/g, './$1'),
  );
}
