#!/bin/sh
# Runs under sh and bash. Each case is a test of its own through DOCKER_TEST_NAME.
set -eu

begin() {
  export DOCKER_TEST_NAME="$1"
  docker ps --quiet --filter "label=$1"
  echo "ok $1"
}

begin foreground
sleep 0.05

begin waited-for
sleep 0.4 &
wait $!

begin waited-for-in-a-job
(
  sleep 0.4
  true
) &
wait

begin ends-unnoticed
sleep 0.1 &
tail --pid $! --sleep-interval 0.3 -f /dev/null

begin watchdog
sleep 20 &
watchdog=$!
begin watchdog
kill $watchdog

begin left-behind
sleep 3 >/dev/null 2>&1 &
