#!/usr/bin/env bash
# Usage: with-engine.sh COMMAND [ARG...]
# Runs COMMAND with a Docker engine, the image dtp-busybox:1, and the tools of .tools/ on PATH.
# Uses the engine that is running. Otherwise, as root, starts one that only COMMAND can see; COMMAND then has no
# network but loopback. Exits with COMMAND's code, or 69 if there is no engine to be had.
#
# ENGINE chooses the private one: `hosted` (the default) is as on GitHub's runners, `containerd` is that with the
# containerd image store, and `system` is the one that this system has installed.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

if [[ $# == 0 ]]; then
  say "Usage: with-engine.sh COMMAND [ARG...]"
  exit 2
fi

no_engine() {
  say "No Docker engine is running, and $1."
  exit "$NO_ENGINE"
}

# A client configuration of our own adds the downloaded plugins and leaves ~/.docker alone.
use_scratch_config() {
  export DOCKER_CONFIG=$scratch/docker
  unset DOCKER_CONTEXT
  mkdir -p "$DOCKER_CONFIG/cli-plugins"
  local plugin
  for plugin in {~/.docker/cli-plugins,"$TOOLS/bin","${ENGINE_PROGRAMS:-$TOOLS/bin}"}/docker-{compose,buildx}; do
    if [[ -x $plugin ]]; then ln -sf "$plugin" "$DOCKER_CONFIG/cli-plugins/"; fi
  done
}

lacks_downloaded_plugin() { [[ -x $TOOLS/bin/docker-$1 ]] && ! docker "$1" version >/dev/null 2>&1; }

# The tests read ENGINE_PROGRAMS too, to put that folder first on their own PATH.
choose_private_engine() {
  [[ $ENGINE != system ]] || return 0
  if has_fetched_engine; then
    export ENGINE_PROGRAMS=$FETCHED_ENGINE/bin PATH=$FETCHED_ENGINE/bin:$PATH
  elif has dockerd && ! has_hosted_engine; then
    say "Docker Engine $HOSTED_ENGINE is not to be had here, so this runs on: $(dockerd --version)"
  fi
}

export ENGINE=${ENGINE:-hosted}
if [[ ! $ENGINE =~ ^(hosted|containerd|system)$ ]]; then
  say "ENGINE is $ENGINE: choose hosted, containerd or system."
  exit 2
fi

scratch=$(mktemp -d "${TMPDIR:-/tmp}/dtp-engine.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
# With a trap, bash waits for COMMAND before it cleans up.
trap : INT TERM HUP

if engine_is_running; then
  if lacks_downloaded_plugin compose || lacks_downloaded_plugin buildx; then
    # Contexts live in the configuration that is about to be left behind.
    DOCKER_HOST=${DOCKER_HOST:-$(docker context inspect --format '{{.Endpoints.docker.Host}}')}
    export DOCKER_HOST
    use_scratch_config
  fi
  "$ROOT/scripts/lib/test-image.sh" || exit "$NO_ENGINE"
  "$@"
else
  is_root || no_engine "only root can start a private one"
  choose_private_engine
  for program in docker dockerd ip unshare setpriv; do
    has "$program" || no_engine "$program is not installed (scripts/install-tools.sh demo)"
  done
  unshare --net --mount true 2>/dev/null || no_engine "this system does not allow the namespaces for a private one"
  use_scratch_config
  unshare --net --mount "$ROOT/scripts/lib/private-engine.sh" "$scratch" "$@"
fi
