#!/usr/bin/env bash
# Usage: record-noise.sh [FOLDER]
# Records the runs of examples/slow that the comparison's tests and the figures in docs/pull-requests.md rest on.
# It takes about ten minutes. Other work on the machine is welcome: the point is to record noise.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

FIXTURES=${1:-$ROOT/__tests__/fixtures/noise}

python=$(python_with pytest xdist) || {
  say "pytest and pytest-xdist are needed (scripts/install-tools.sh test)."
  exit 1
}
scratch=$(mktemp -d "${TMPDIR:-/tmp}/dtp-noise.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$FIXTURES"
# A copy, so that bundling meanwhile does not change the recorders.
cp -R "$ROOT/dist" "$scratch/dist"

# Usage: variant NAME [FILE SED-SCRIPT]
variant() {
  cp -R "$ROOT/examples/slow" "$scratch/$1"
  find "$scratch/$1" -name __pycache__ -prune -exec rm -r {} +
  if [[ $# == 1 ]]; then return; fi
  sed "$3" "$ROOT/examples/slow/$2" >"$scratch/$1/$2"
  if cmp -s "$ROOT/examples/slow/$2" "$scratch/$1/$2"; then
    say "The edit for $1 no longer fits $2."
    exit 1
  fi
}

# Usage: record VARIANT COUNT [PYTEST-ARG...]
# Each copy is its own working directory, so the profile's paths are relative to it.
record() {
  local number
  for number in $(seq -f %02g "$2"); do
    say "Recording $1-$number"
    (cd "$scratch/$1" && PATH=$(dirname "$python"):$PATH BASE_IMAGE=dtp-busybox:1 "$ROOT/scripts/with-engine.sh" \
      node "$scratch/dist/cli/index.js" run --output-directory "$scratch/report" -- python3 -m pytest -q "${@:3}") >/dev/null
    cp "$scratch/report/docker-test-profile.json" "$FIXTURES/$1-$number.json"
  done
}

variant unchanged
variant parallel
variant added-sleep tests/test_reading.py 's/^def test_runs_unprivileged.*/&\n    import time\n    time.sleep(3)/'
variant shared-container tests/conftest.py 's/^@pytest.fixture$/@pytest.fixture(scope="session")/'

record unchanged 10
record added-sleep 1
# The unchanged runs are the other half of this pair: they boot the same container for each test.
record shared-container 3
record parallel 4 --numprocesses 2
