#!/usr/bin/env bash
# Usage: run-tests.sh PYTHON
# Starts one pytest for each file, as projects do whose test files must not share an interpreter.
set -euo pipefail

for file in test_*.py; do
  "$1" -m pytest -q "$file"
done
