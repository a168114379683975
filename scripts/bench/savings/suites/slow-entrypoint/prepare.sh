#!/usr/bin/env bash
# Builds the image ahead of the run, as an earlier step of a job would.
set -euo pipefail

docker build --quiet --build-arg BASE_IMAGE --tag dtp-toolbox:1 image
