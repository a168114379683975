services:
  store:
    image: ${BASE_IMAGE}
    init: true
    command: sh -c 'sleep 1.3; echo 42 >/tmp/index.html; exec httpd -f -p 80 -h /tmp'
    healthcheck: { test: 'wget -qO- http://127.0.0.1/', interval: 200ms, retries: 200 }
  api:
    image: ${BASE_IMAGE}
    init: true
    depends_on: { store: { condition: service_healthy } }
    command: sh -c 'sleep 0.6; wget -qO /tmp/index.html http://store/; exec httpd -f -p 80 -h /tmp'
    healthcheck: { test: 'wget -qO- http://127.0.0.1/', interval: 200ms, retries: 200 }
