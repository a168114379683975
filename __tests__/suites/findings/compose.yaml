services:
  first: &deaf
    image: ${IMAGE}
    pull_policy: never
    network_mode: none
    labels: ['${LABEL}']
    command: [sleep, '900']
  second: *deaf
