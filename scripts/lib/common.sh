# shellcheck shell=bash
# Sourced by every script: where the repository is, and the downloaded tools on PATH.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
TOOLS=$ROOT/.tools
FETCHED_ENGINE=$TOOLS/engine
# The major version of the engine on GitHub's hosted runners.
HOSTED_ENGINE=28

# The exit code of with-engine.sh when it has no engine to offer (EX_UNAVAILABLE).
# shellcheck disable=SC2034
NO_ENGINE=69

case ":$PATH:" in
  *":$TOOLS/bin:"*) ;;
  *) export PATH=$TOOLS/bin:$PATH ;;
esac

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
is_root() { [[ $EUID == 0 ]]; }
is_ci() { [[ ${CI:-} == true ]]; }
engine_is_running() { docker version >/dev/null 2>&1; }
has_hosted_engine() { [[ $(dockerd --version 2>/dev/null) =~ version\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= HOSTED_ENGINE)); }
has_fetched_engine() { [[ -x $FETCHED_ENGINE/bin/dockerd ]]; }
has_static_busybox() { has busybox && has ldd && ! ldd "$(command -v busybox)" >/dev/null 2>&1; }

# Prints the first Python that has all the named modules. The one on PATH often cannot see Debian's packages.
python_with() {
  local python
  for python in /usr/bin/python3 python3; do
    if "$python" -c 'import importlib.util as u, sys; sys.exit(not all(map(u.find_spec, sys.argv[1:])))' "$@" 2>/dev/null; then
      command -v "$python"
      return
    fi
  done
  return 1
}
