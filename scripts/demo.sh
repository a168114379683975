#!/usr/bin/env bash
# Profiles the suite in examples/slow and prints the report; where it cannot run, reports a recording of it.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
cd "$ROOT"

OUTPUT=build/demo
# To renew it, run the demo and copy $OUTPUT/docker-test-profile.json over it.
RECORDING=examples/slow/recorded-profile.json

report_recording() {
  echo "The suite cannot run here ($1), so this is a recorded profile of it: $RECORDING"
  exec node dist/cli/index.js report --output-directory "$OUTPUT" "$RECORDING"
}

# For a machine that has an engine but where apt-get is not ours to use.
pytest_in_venv() {
  local python=$TOOLS/demo-venv/bin/python
  if ! "$python" -c 'import pytest' 2>/dev/null; then
    say "Installing with pip into .tools/: pytest"
    python3 -m venv "$TOOLS/demo-venv" >&2 && "$python" -m pip install --quiet pytest >&2 || return
  fi
  echo "$python"
}

# A missing tool is no failure here, even in CI: the recording stands in.
CI=false scripts/install-tools.sh demo

engine_is_running || is_root || report_recording "no Docker engine is running, and only root can start one"
python=$(python_with pytest || pytest_in_venv) || report_recording "pytest is not installed"

status=0
BASE_IMAGE=dtp-busybox:1 scripts/with-engine.sh \
  node dist/cli/index.js run --output-directory "$OUTPUT" -- "$python" -m pytest -q examples/slow || status=$?
if [[ $status == "$NO_ENGINE" ]]; then report_recording "there is no Docker engine to use"; fi
exit "$status"
