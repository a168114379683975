in_toolbox() {
  docker run --rm dtp-toolbox:1 "$@"
}
