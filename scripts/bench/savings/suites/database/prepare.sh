#!/usr/bin/env bash
# Makes the image dtp-postgres:1 from the base image and this system's PostgreSQL, unless the engine has it.
# It is imported, because a private engine cannot pull.
set -euo pipefail

IMAGE=dtp-postgres:1

if docker image inspect "$IMAGE" >/dev/null 2>&1; then exit 0; fi

if ! server=$(compgen -G '/usr/lib/postgresql/*/bin/postgres' | sort --version-sort | tail -n 1); then
  echo 'PostgreSQL is missing: see scripts/install-tools.sh bench' >&2
  exit 1
fi
home=${server%/bin/postgres}
programs=("$home"/bin/{postgres,initdb,pg_ctl,pg_isready,psql})
modules=("$home"/lib/{plpgsql,dict_snowball}.so)
mapfile -t libraries < <(ldd "${programs[@]}" "${modules[@]}" | grep -oP '/\S+(?= \(0x)' | sort -u)

tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
base=$(docker create "$BASE_IMAGE")
docker export "$base" | tar -C "$tree" --exclude 'dev/*' -xp
docker rm "$base" >/dev/null

cp --parents --dereference --recursive "${programs[@]}" "${modules[@]}" "${libraries[@]}" \
  "/usr/share/postgresql/${home##*/}" "$tree"
cp --parents --no-dereference --recursive /usr/share/zoneinfo "$tree"
install -m 755 image/entrypoint.sh "$tree/entrypoint.sh"
chmod -R a+rX "$tree"

tar -C "$tree" --owner=0 --group=0 -c . |
  docker import --change "ENV PATH=$home/bin:/bin PGDATA=/tmp/data PGHOST=/tmp PGUSER=postgres" \
    --change 'USER app' --change 'ENTRYPOINT ["/entrypoint.sh"]' --change 'CMD ["postgres"]' - "$IMAGE" >/dev/null
