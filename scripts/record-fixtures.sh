#!/usr/bin/env bash
# Usage: with-engine.sh record-fixtures.sh [NAME...]
# Records the suites of __tests__/suites/findings/ into __tests__/fixtures/findings/, with the bundle in dist/.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

FIXTURES=$ROOT/__tests__/fixtures/findings
wanted=" $* "
export IMAGE=dtp-busybox:1 LABEL=dtp-findings-$RANDOM

engine_is_running || { say "Run this under scripts/with-engine.sh." && exit "$NO_ENGINE"; }
python=$(python_with pytest xdist docker) || { say "Run scripts/install-tools.sh test first." && exit 1; }

remove_containers() {
  docker ps --all --quiet --filter "label=$LABEL" | xargs --no-run-if-empty docker rm --force >/dev/null
}

clean_up() {
  remove_containers
  docker images --quiet --filter "label=$LABEL" | sort -u | xargs --no-run-if-empty docker rmi --force >/dev/null
  rm -rf "$scratch"
}

# Outside the repository, and with Python found on PATH, a recording has no path of this machine.
scratch=$(mktemp -d)
trap clean_up EXIT
cp -r "$ROOT/__tests__/suites/findings" "$ROOT/dist" "$scratch"
mkdir -p "$scratch/bin" "$FIXTURES"
printf '#!/bin/sh\nexec "%s" -m pytest -q "$@"\n' "$python" >"$scratch/bin/pytest"
chmod +x "$scratch/bin/pytest"
PATH=$scratch/bin:$PATH
cd "$scratch/findings"

# Usage: record NAME RECORDERS COMMAND...
record() {
  [[ $wanted == '  ' || $wanted == *" $1 "* ]] || return 0
  say "Recording $1"
  node ../dist/cli/index.js run --record "$2" --output-directory ../out -- "${@:3}" >../log 2>&1 ||
    { cat ../log >&2 && exit 1; }
  node "$ROOT/scripts/lib/keep-facts.js" <../out/docker-test-profile.json >"$FIXTURES/$1.json"
  remove_containers
}

for suite in {boot,stop,sleep,poll,health}_*.py unsized*.py build_{api,near_misses}.py overlapping.py; do
  record "${suite%.py}" all pytest "$suite"
done
record stop_cli_without_events cli,pytest pytest stop_cli.py
record stop_near_misses_without_events cli,pytest pytest stop_near_misses.py
record boot_on_two_workers all pytest -n 2 --dist each boot_per_test.py -k reads
record build_repeated all pytest -n 2 --dist each build_repeated.py
record straggler all pytest -n 2 --dist loadfile file_long.py file_short.py
record straggler_even all pytest -n 2 --dist loadfile file_long.py file_equal.py
record straggler_serial all pytest file_short.py file_long.py
record shell all sh shell.sh
