load toolbox

@test "writes its configuration" {
  [ "$(in_toolbox cat /etc/toolbox.conf)" = colour=auto ]
}

@test "keeps its configuration from being changed by others" {
  [ "$(in_toolbox stat -c %a /etc/toolbox.conf)" = 644 ]
}

@test "runs as root" {
  [ "$(in_toolbox id -u)" = 0 ]
}

@test "has the user app" {
  [ "$(in_toolbox id -u app)" = 1000 ]
}

@test "has a temporary folder for everyone" {
  [ "$(in_toolbox stat -c %a /tmp)" = 1777 ]
}

@test "keeps time in UTC" {
  [ "$(in_toolbox date +%Z)" = UTC ]
}

@test "has tar" {
  in_toolbox which tar
}

@test "passes on the exit code" {
  run in_toolbox sh -c 'exit 3'
  [ "$status" = 3 ]
}
