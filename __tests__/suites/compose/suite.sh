#!/bin/sh
set -eu
export COMPOSE_PROJECT_NAME="$LABEL"

DOCKER_TEST_NAME=starts docker compose up --wait
DOCKER_TEST_NAME=execs docker-compose exec -T first echo 'ok from first'
DOCKER_TEST_NAME=stops docker compose down
