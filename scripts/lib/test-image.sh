#!/usr/bin/env bash
# Makes the image dtp-busybox:1 unless the engine has it: busybox, /tmp, and the users root and app.
# It is imported where possible, because a private engine cannot pull.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/common.sh"

IMAGE=dtp-busybox:1

import_static_busybox() {
  local applet
  tree=$(mktemp -d)
  trap 'rm -rf "$tree"' EXIT
  mkdir -p "$tree"/{bin,etc,root,tmp,home/app}
  chmod -R 755 "$tree"
  chmod 1777 "$tree/tmp"
  install -m 755 "$(command -v busybox)" "$tree/bin/busybox"
  for applet in $(busybox --list); do
    [[ $applet == busybox ]] || ln -s busybox "$tree/bin/$applet"
  done
  printf '%s\n' 'root:x:0:0:root:/root:/bin/sh' 'app:x:1000:1000:app:/home/app:/bin/sh' >"$tree/etc/passwd"
  printf '%s\n' 'root:x:0:' 'app:x:1000:' >"$tree/etc/group"
  chmod 644 "$tree"/etc/*
  tar -C "$tree" --owner=0 --group=0 -c . |
    docker import --change 'ENV PATH=/bin' --change 'CMD ["sh"]' - "$IMAGE"
}

build_from_busybox_image() {
  printf '%s\n' 'FROM busybox' 'RUN adduser -D -u 1000 app' | docker build --quiet --tag "$IMAGE" -
}

if docker image inspect "$IMAGE" >/dev/null 2>&1; then
  exit 0
elif has_static_busybox; then
  import_static_busybox >/dev/null
else
  build_from_busybox_image >/dev/null
fi
