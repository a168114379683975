services:
  first: &box
    image: ${IMAGE}
    pull_policy: never
    network_mode: none
    labels: ['${LABEL}']
    command: [sh, -c, 'trap exit TERM; sleep 900 & wait']
    healthcheck: { test: [CMD, 'true'], interval: 200ms }
  second: *box
