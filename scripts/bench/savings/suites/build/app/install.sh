#!/bin/sh
# Installs the packages of the lock file. The sleep stands for each download, since the engine may have no network.
set -eu

mkdir /packages
while read -r package; do
  sleep 0.4
  touch "/packages/$package"
done <packages.lock
