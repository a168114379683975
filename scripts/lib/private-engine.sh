#!/usr/bin/env bash
# Usage: unshare --net --mount private-engine.sh SCRATCH COMMAND [ARG...]
# With a /run of its own the engine sits at the default socket, as on a hosted runner, so that suites under `env -i`
# find it, and several can run at once.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/common.sh"

START_TIMEOUT_SECONDS=30
scratch=$1
shift

isolate() {
  local resolver
  resolver=$(readlink -m /etc/resolv.conf)
  mount -t tmpfs tmpfs /run && ip link set lo up || return
  # systemd keeps this file in /run, and dockerd wants it to exist.
  if [[ $resolver == /run/* ]]; then install -D /dev/null "$resolver"; fi
}

# `env -i` loses DOCKER_CONFIG, so the plugins also appear in a system folder, for this namespace alone.
show_plugins_system_wide() {
  [[ -n $(ls "$DOCKER_CONFIG/cli-plugins") ]] || return 0
  mkdir -p "$scratch/lib/docker"
  cp -a "$DOCKER_CONFIG/cli-plugins" "$scratch/lib/docker/"
  mount -t overlay overlay -o "lowerdir=$scratch/lib:/usr/local/lib" /usr/local/lib ||
    say "docker compose and docker buildx will not be found under env -i."
}

start_engine() {
  local options=(--iptables=false --ip-masq=false) uses_containerd=false
  # Newer engines would otherwise want ip6tables, which older ones leave alone.
  if has_hosted_engine; then options+=(--ip6tables=false); fi
  if [[ $ENGINE == containerd ]]; then uses_containerd=true; fi
  echo "{\"features\": {\"containerd-snapshotter\": $uses_containerd}}" >"$scratch/daemon.json"
  # Its own session keeps Ctrl-C away from it; the death signal ends it even if this script is killed.
  setsid setpriv --pdeathsig TERM dockerd --config-file "$scratch/daemon.json" --data-root "$scratch/data" \
    "${options[@]}" </dev/null >"$scratch/dockerd.log" 2>&1 &
  engine_pid=$!
  trap stop_engine EXIT
  until engine_is_running; do
    if ! kill -0 "$engine_pid" 2>/dev/null || ((SECONDS > START_TIMEOUT_SECONDS)); then
      say "The private Docker engine did not start:"
      tail -n 5 "$scratch/dockerd.log" >&2
      return 1
    fi
    sleep 0.1
  done
}

stop_engine() {
  # The engine would give each leftover container ten seconds to stop.
  docker ps --quiet 2>/dev/null | xargs --no-run-if-empty docker kill >/dev/null 2>&1 || true
  kill "$engine_pid" 2>/dev/null || true
  wait "$engine_pid" || true
}

unset DOCKER_HOST DOCKER_TLS_VERIFY DOCKER_CERT_PATH
trap : INT TERM HUP
isolate || exit "$NO_ENGINE"
show_plugins_system_wide
start_engine || exit "$NO_ENGINE"
"$ROOT/scripts/lib/test-image.sh" || exit "$NO_ENGINE"
"$@"
