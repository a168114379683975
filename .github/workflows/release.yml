name: Release

# Publishing the release v1.2.3 moves the tag v1 to it. A pre-release moves nothing.
on:
  release:
    types: [released]

permissions: {}

concurrency:
  group: release
  cancel-in-progress: false

env:
  TAG: ${{ github.event.release.tag_name }}

jobs:
  check:
    name: Check the release
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - name: Check that the tag names the package's version
        run: |
          version=$(jq --raw-output .version package.json)
          if [[ $TAG != "v$version" || ! $TAG =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::The tag must be vMAJOR.MINOR.PATCH, and match $version in package.json."
            exit 1
          fi
      - run: npm ci --ignore-scripts --no-audit --no-fund
      - run: npm run bundle
      - name: Check that dist/ is what the source gives
        run: |
          if git status --porcelain dist | grep .; then
            echo '::error::dist/ is out of date: run "npm run bundle", commit the result and release again.'
            exit 1
          fi

  # A job of its own, so that no dependency runs beside a token that may write.
  major-tag:
    name: Move the major tag
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write # Moves the tag.
    steps:
      - name: Point it at this release, unless there is a later one
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          major=${TAG%%.*}
          releases=$(gh api --paginate "repos/$GITHUB_REPOSITORY/releases" \
            --jq '.[] | select((.draft or .prerelease) | not) | .tag_name')
          latest=$(printf '%s\n' "$releases" "$TAG" | grep -E "^$major\.[0-9]+\.[0-9]+$" | sort --version-sort | tail -n 1)
          git_api=repos/$GITHUB_REPOSITORY/git
          if [[ $TAG != "$latest" ]]; then
            echo "::notice::$major stays, since $latest is later than $TAG."
          elif gh api --silent "$git_api/ref/tags/$major" 2>/dev/null; then
            gh api --silent --method PATCH "$git_api/refs/tags/$major" --raw-field "sha=$GITHUB_SHA" --field force=true
          else
            gh api --silent "$git_api/refs" --raw-field "ref=refs/tags/$major" --raw-field "sha=$GITHUB_SHA"
          fi
