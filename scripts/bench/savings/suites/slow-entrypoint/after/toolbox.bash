setup_file() {
  TOOLBOX=$(docker run --detach dtp-toolbox:1 sleep 3600)
  export TOOLBOX
  # An exec does not wait for the entrypoint, so this does.
  in_toolbox timeout 30 sh -c 'until [ -s /etc/toolbox.conf ]; do sleep 0.1; done'
}

teardown_file() {
  docker rm --force "$TOOLBOX"
}

in_toolbox() {
  docker exec "$TOOLBOX" "$@"
}
