#!/usr/bin/env bash
until docker exec "$1" wget -qO /dev/null http://127.0.0.1/ 2>/dev/null; do
  ((SECONDS < 30)) || exit 1
  sleep 0.1
done
