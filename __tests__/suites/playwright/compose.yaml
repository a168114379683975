services:
  web:
    image: $IMAGE
    init: true
    network_mode: none
    labels: [$LABEL]
    entrypoint: [sh, -c, 'echo listening; exec sleep 600']
