name: Docker test profile of a job
description: Records every later step of a job, and tells you why its docker work is slow and what to change first.

# The inputs are generated from src/app/job-options.ts by `npm run docs`.
inputs:
  working-directory:
    description: The folder that other paths are relative to.
    default: .
  arch:
    description: Names the report and the artifact. By default the machine's, as Docker spells it. `linux/arm/v7` becomes `arm-v7`.
  path:
    description:
      Profile files to add to the report, if your tests write any. Give one file, folder or glob on each line; a
      line that starts with `!` excludes. Files that the job did not write or change are left out.
    default: docker-test-profile-*.json
  profile-env:
    description: '`NAME=value` lines that are set for all later steps.'
    default: |-
      DOCKER_TEST_PROFILE=1
      HERMES_DOCKER_TEST_PROFILE=1
  record:
    description: "Which recorders run: `auto`, `all`, `none`, or a list out of `cli`, `pytest`, `node`, `api`, `events`.
      `auto` runs them all, but sets `DOCKER_HOST` only for a project whose Docker SDK is not Python's or Node's. `all`
      and `api` always set it."
    default: auto
  ignore:
    description:
      'Findings to leave out because they are by design. Give one on each line: a rule, as in `leaked-container`,
      or a rule and a glob of paths, as in `fixed-sleep tests/expiry/**`.'
  output-directory:
    description: The folder that the four report files are written to. By default it is in the runner's temporary folder.
  artifact-name:
    description: By default `docker-test-profile-<arch>`. If the name is taken, a number is added.
  retention-days:
    description: How many days the artifacts are kept. If the repository's limit is lower, that is used.
    default: '14'
  if-no-files-found:
    description: '`warn`, `error` or `ignore`, when nothing at all was recorded or found.'
    default: warn
  upload-artifact:
    description: Whether to upload the report files.
    default: 'true'
  page-artifact:
    description:
      'How the timeline page is uploaded as an artifact of its own: `zipped`, `unzipped` or `none`. An unzipped
      page opens in one click, but a job that downloads it needs download-artifact v8.'
    default: zipped
  job-summary:
    description: Whether to write the job summary.
    default: 'true'
  baseline:
    description: 'What to compare with: `auto` (in the action, recent runs of the base branch; needs `actions: read`),
      `none`, or paths of profiles, one a line.'
    default: auto
  fail-on-regression:
    description: Whether a regression against the baseline is a failure.
    default: 'false'
  github-token:
    description: 'The token used to download profiles from earlier runs. It needs `actions: read`.'
    default: ${{ github.token }}
  job-context:
    description:
      Any text that tells this leg from others with the same artifact name, so that each finds its own baselines.
      In a reusable workflow, give it `toJSON(inputs)`. Only a hash of it is kept.
    default: ${{ toJSON(matrix) }}
  job-status:
    description: Tells the report whether the job passed, failed or was cancelled. Leave it as it is.
    default: ${{ job.status }}

runs:
  using: node24
  main: ../dist/action/job-main.js
  post: ../dist/action/job-post.js
