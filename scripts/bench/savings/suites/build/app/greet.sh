#!/bin/sh
set -eu

test -f /packages/locales
cat greeting.txt
