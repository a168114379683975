name: Docker test profile
description: Tells you why your docker test suite is slow in CI, and what to change first.
branding:
  icon: clock
  color: blue

# The inputs are generated from src/app/options.ts by `npm run docs`.
inputs:
  run:
    description: "The suite's command, run as `shell: bash` would. Without it the step only merges files that are already there."
  working-directory:
    description: Where the suite runs. Other paths are relative to it.
    default: .
  arch:
    description: Names the report and the artifact. By default the machine's, as Docker spells it. `linux/arm/v7` becomes `arm-v7`.
  path:
    description: The profile files to merge. Give one file, folder or glob on each line; a line that starts with `!`
      excludes. With `run`, files that the run did not write or change are left out.
    default: docker-test-profile-*.json
  test-results:
    description: 'The JUnit XML, TRX or `go test -json` files that give tests where no recorder sees them: `auto` (those
      that the run wrote under the working directory), `none`, or one file, folder or glob on each line.'
    default: auto
  profile-env:
    description: '`NAME=value` lines set for the suite.'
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
  timeout-minutes:
    description: Ends the suite after this long, and still reports.
  output-directory:
    description: The folder that the four report files are written to. By default it is the working directory.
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

outputs:
  profile-path:
    description: The path of `docker-test-profile.json`.
  exit-code:
    description: The suite's exit code; 128+n for a signal and 124 for a timeout. Empty without `run`.
  elapsed-seconds:
    description: How long the suite took by the clock.
  docker-seconds:
    description: The durations of all docker calls, added up.
  sleep-seconds:
    description: The durations of all sleeps, added up.
  docker-calls:
    description: The number of docker calls.
  artifact-id:
    description: The id of the uploaded artifact.
  artifact-url:
    description: Where to download it.
  regressions:
    description: The number of regressions against the baseline; 0 if there is no baseline.

runs:
  using: node24
  main: dist/action/main.js
  post: dist/action/post.js
