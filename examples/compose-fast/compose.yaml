x-busybox: &busybox
  image: ${BASE_IMAGE:-busybox}
  init: true
  stop_grace_period: 2s
  volumes: ['./services:/services:ro', 'queue:/queue']

services:
  catalogue:
    <<: *busybox
    command: [sh, /services/catalogue.sh]
    healthcheck:
      test: [CMD, wget, -qO-, 'http://127.0.0.1:8080/apple']
      interval: 200ms
      retries: 100
  till:
    <<: *busybox
    command: [sh, /services/till.sh]
    depends_on:
      catalogue: { condition: service_healthy }

volumes:
  queue:
