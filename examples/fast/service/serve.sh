#!/bin/sh
# Serves notes over HTTP, behind a password, and moves new ones in from an inbox.
set -eu

echo "/notes:admin:${NOTES_PASSWORD:?}" >/tmp/httpd.conf
mkdir -p /tmp/inbox
echo ok >/srv/health
echo 1.4.2 >/srv/version
echo 'Welcome to notes' >/srv/notes/welcome

# Stands for the migrations and cache warming of a real service.
sleep 1
httpd -p 8080 -h /srv -c /tmp/httpd.conf
echo 'listening on 8080'

# As PID 1, this shell sees SIGTERM only if it has a trap.
trap exit TERM
while sleep 0.2; do
  for note in /tmp/inbox/*; do
    if [ -f "$note" ]; then mv "$note" /srv/notes/; fi
  done
done
