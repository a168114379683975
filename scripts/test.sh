#!/usr/bin/env bash
# Usage: test.sh [VITEST ARGUMENT...]
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
cd "$ROOT"

scripts/install-tools.sh test

status=0
scripts/with-engine.sh node_modules/.bin/vitest run "$@" || status=$?
if [[ $status == "$NO_ENGINE" ]] && ! is_ci; then
  say "Running only the unit tests: the integration tests need an engine."
  exec node_modules/.bin/vitest run --project unit "$@"
fi
exit "$status"
