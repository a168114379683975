#!/bin/sh
# Does what the official image does on its first start: it makes a cluster, loads the init scripts through a server that
# listens only on its socket, and then hands over to the real server.
set -eu

initdb --username "$PGUSER" --auth trust --encoding UTF8 --locale C
echo "unix_socket_directories = '$PGHOST'" >>"$PGDATA/postgresql.conf"

pg_ctl --wait --options "-c listen_addresses=''" start
psql --command "CREATE DATABASE $POSTGRES_DB"
for script in /docker-entrypoint-initdb.d/*.sql; do
  psql --set ON_ERROR_STOP=1 --dbname "$POSTGRES_DB" --file "$script"
done
pg_ctl --wait --mode fast stop

exec "$@"
