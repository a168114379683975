// The parts of the workflow's event that we use.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { ignoreErrors } from '../../model/errors.js';

const lenient = <S extends v.GenericSchema>(schema: S) => v.fallback(v.optional(schema), undefined);

const eventSchema = v.object({
  repository: lenient(v.object({ default_branch: v.string() })),
  pull_request: lenient(
    v.object({
      number: v.number(),
      head: lenient(v.object({ sha: v.string() })),
      base: lenient(v.object({ ref: v.string() })),
    }),
  ),
  merge_group: lenient(v.object({ base_ref: v.string() })),
  workflow_run: lenient(
    v.object({
      name: v.nullish(v.string(), ''),
      head_sha: v.string(),
      head_branch: v.string(),
      head_repository: v.object({ full_name: v.string() }),
    }),
  ),
});

export function workflowEvent(): Partial<v.InferOutput<typeof eventSchema>> {
  return (
    ignoreErrors(() => v.parse(eventSchema, JSON.parse(readFileSync(process.env.GITHUB_EVENT_PATH ?? '', 'utf8')))) ??
    {}
  );
}

/** A pull request's or merge queue's target; otherwise the default branch. */
export function baseBranch(): string | undefined {
  const { pull_request, merge_group, repository } = workflowEvent();
  const { GITHUB_BASE_REF, GITHUB_REF_NAME } = process.env;
  const queued = merge_group?.base_ref.replace('refs/heads/', '');
  return [GITHUB_BASE_REF, pull_request?.base?.ref, queued, repository?.default_branch, GITHUB_REF_NAME].find(Boolean);
}
