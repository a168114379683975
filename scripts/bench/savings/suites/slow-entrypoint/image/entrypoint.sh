#!/bin/sh
# Writes the configuration, and then hands over to the command.
set -eu

# The sleep stands for what real entrypoints do first, such as changing owners and updating certificates.
sleep 0.8
echo 'colour=auto' >/etc/toolbox.conf

exec "$@"
