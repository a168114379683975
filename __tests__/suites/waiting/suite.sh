#!/bin/sh
# Runs under sh and bash.
serve() {
  docker run label=in-a-function 0.3
  true
}

docker logs --follow label=foreground 0.4

docker run label=killed 60 &
sleep 0.3
kill $!

docker run label=waited-for-later 3 &
sleep 1
wait $!

docker build label=first 0.5 &
docker build label=second 0.5 &
wait

serve &
tail --pid $! --sleep-interval 0.2 -f /dev/null

docker run label=beside-a-wait 60 &
server=$!
/bin/sleep 0.4 &
wait $!
kill $server
wait

timeout 20 docker logs --follow label=stays-under-timeout 0 &
sleep 0.5
kill $!

timeout 1.5 docker logs --follow label=stays-until-timeout 0 </dev/null
timeout 20 docker logs --follow label=into-grep 0.4 </dev/null | grep -q ready

docker ps label=piped | cat
listed=$(echo | docker ps label=substituted)
echo "done$listed"
