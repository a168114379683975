#!/usr/bin/env bash
# Unpacks the engine that hosted runners have (28, with buildx and Compose 2) into .tools/engine. It comes from the
# next Debian release on this system's own mirror, through a private apt state, so no installed package changes.
# runc and docker-init stay the system's, since the newer ones need a newer libc.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/common.sh"

RELEASE=forky
KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg
PACKAGES=(docker.io docker-cli docker-buildx docker-compose containerd)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

private_apt() {
  apt-get -qq -o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o "Dir::State::Lists=$scratch/lists" -o Dir::State::Status=/dev/null -o "Dir::Cache=$scratch/cache" \
    -o APT::Sandbox::User="$(id -un)" "$@"
}

debian_mirror() {
  # shellcheck disable=SC2016 # apt fills this in.
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# apt knows its mirror only once it has fetched its lists.
[[ -n $(debian_mirror) ]] || apt-get update -qq
mirror=$(debian_mirror)
[[ -n $mirror ]] || exit 1

cd "$scratch"
mkdir -p lists/partial cache engine/bin
echo "deb [signed-by=$KEYRING] $mirror $RELEASE main" >sources.list
private_apt update
private_apt download "${PACKAGES[@]}"
for archive in *.deb; do dpkg-deb --extract "$archive" unpacked; done
mv unpacked/usr/sbin/{dockerd,docker-proxy} unpacked/usr/bin/{docker,containerd,containerd-shim-runc-v2} engine/bin/
mv unpacked/usr/libexec/docker/cli-plugins/docker-{buildx,compose} engine/bin/

# A build that needs a newer libc than this system's is of no use.
for program in dockerd docker containerd; do "engine/bin/$program" --version >/dev/null; done
mkdir -p "$TOOLS"
rm -rf "$FETCHED_ENGINE"
mv engine "$FETCHED_ENGINE"
