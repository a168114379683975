#!/usr/bin/env bats

list() { docker ps --quiet --filter "label=$1"; }

setup_file() { list setup-file; }
teardown_file() { list teardown-file; }
setup() { list setup; }
teardown() { list teardown; }

@test "calls: 100% naïve_name - (really)" {
  run list one
  [ "$status" -eq 0 ]
}

@test "sleeps" {
  sleep 0.05
  run sleep 0.05
}

@test "waits for a background sleep" {
  sleep 0.4 &
  wait $!
}

@test "leaves a background sleep" {
  sleep 20 3>&- &
  list busy
  kill $!
}

@test "fails" {
  list failing
  false
}
