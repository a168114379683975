#!/bin/sh
# Serves the price of each article.
set -eu

mkdir -p /tmp/prices
echo 3 >/tmp/prices/apple
echo 5 >/tmp/prices/pear
exec httpd -f -p 8080 -h /tmp/prices
