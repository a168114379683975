name: Compare docker test profiles
description: Puts the docker test profiles of a matrix side by side, in one summary and, if asked, one pull request comment.
branding:
  icon: bar-chart-2
  color: blue

# The inputs are generated from src/app/compare-options.ts by `npm run docs`.
inputs:
  pattern:
    description: The names of the artifacts to compare. `*` stands for any text.
    default: docker-test-profile-*
  comment:
    description: 'Whether to keep one comment with the comparison on the pull request. Needs `pull-requests: write`.'
    default: 'false'
  run-id:
    description: 'The run whose artifacts to compare, for a `workflow_run` workflow. Needs `actions: read`. By default this run.'
  fail-on-regression:
    description: Whether a regression in any of the compared jobs fails the step.
    default: 'false'
  job-summary:
    description: Whether to write the job summary.
    default: 'true'
  github-token:
    description: The token used to write the comment, and to download the artifacts of the run that `run-id` names.
    default: ${{ github.token }}

outputs:
  regressions:
    description: The number of regressions in all legs together.
  comment-url:
    description: The address of the comment, if one was written.

runs:
  using: node24
  main: ../dist/action/compare.js
