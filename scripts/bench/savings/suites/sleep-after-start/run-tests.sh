#!/usr/bin/env bash
# Three sites, which take different times to start.
set -euo pipefail

for boot in 0.4 1.1 1.9; do
  site=$(docker run -d "$BASE_IMAGE" sh -c "sleep $boot; echo $boot >/tmp/index.html; exec httpd -f -p 80 -h /tmp")
  bash wait-for-site.sh "$site"
  [[ $(docker exec "$site" wget -qO- http://127.0.0.1/) == "$boot" ]]
  docker rm -f "$site" >/dev/null
done
