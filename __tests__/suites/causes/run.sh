#!/usr/bin/env bash
# Usage: IMAGE=... LABEL=... PLANTED=SECONDS run.sh PROFILER...
# Puts a new image into a registry on loopback, and runs the suite under the profiler.
set -euo pipefail

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')
export REGISTRY=127.0.0.1:$port
printf '%s\n' 'version: 0.1' "storage: {filesystem: {rootdirectory: $PWD/.registry}}" "http: {addr: '$REGISTRY'}" >.registry.yml
docker-registry serve .registry.yml >/dev/null 2>&1 &
registry=$!

clean_up() {
  kill "$registry"
  docker ps --all --quiet --filter "label=$LABEL" | xargs --no-run-if-empty docker rm --force >/dev/null
  docker images --quiet --filter "label=$LABEL" | sort -u | xargs --no-run-if-empty docker rmi --force >/dev/null
}
trap clean_up EXIT

GOPROXY=off GOTOOLCHAIN=local CGO_ENABLED=0 go build -buildvcs=false -o .suite .
echo '.*' >.dockerignore
tar -c .registry.yml | docker import --change "LABEL $LABEL=1" - "$REGISTRY/$LABEL" >/dev/null
until docker push --quiet "$REGISTRY/$LABEL" >/dev/null; do kill -0 "$registry" && sleep 0.1; done
docker rmi "$REGISTRY/$LABEL" >/dev/null

"$@" ./.suite
