#!/usr/bin/env bash
# Two services, of which the second waits for the first to be healthy.
set -euo pipefail
trap 'docker compose down' EXIT

docker compose up --wait
[[ $(docker compose exec -T api wget -qO- http://127.0.0.1/) == 42 ]]
