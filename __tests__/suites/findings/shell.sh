#!/bin/sh
# No hooks here, so no lines, phases or fixtures.
set -eu

for turn in 1 2 3; do
  export DOCKER_TEST_NAME="reads $turn"
  id=$(docker run -d --network=none --label "$LABEL" "$IMAGE" sh -c 'sleep 0.8; touch /tmp/ready; sleep 900')
  until docker exec "$id" test -e /tmp/ready; do sleep 0.25; done
  docker exec "$id" sleep 0.5
  docker rm -f "$id"
done

export DOCKER_TEST_NAME=sleeps
sleep 1.5
