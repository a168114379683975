#!/usr/bin/env bash
# Makes a base image that no earlier build has used, so that each run starts with nothing cached, as a hosted job does.
# Pruning the cache would do that too, but the engine may be the developer's own.
set -euo pipefail

printf '%s\n' "FROM $BASE_IMAGE" "RUN echo $$ $(date +%s) >/etc/run-id" | docker build --quiet --tag dtp-uncached:1 -
