#!/usr/bin/env bash
# Gets the harness as a user would, so that the benchmark measures the one that is shipped.
set -euo pipefail

node "$PROFILER_CLI" harness >harness.py
