#!/bin/sh
# Usage: add-note.sh NAME TEXT
set -eu

echo "$2" >"/tmp/$1.draft"
mv "/tmp/$1.draft" "/tmp/inbox/$1"
