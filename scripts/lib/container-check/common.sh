# shellcheck shell=bash
# What the parts of scripts/container-check share. Sourced from the project's root.

source scripts/lib/install.sh

store=/var/cache/assay-container-check
log=$store/log
# Images of the check's own, apart from any others on this machine.
export CONTAINERS_STORAGE_CONF=$store/storage.conf

prepare_store() {
  mkdir -p "$store"
  : >"$log"
  cat >"$CONTAINERS_STORAGE_CONF" <<EOF
[storage]
driver = "${STORAGE_DRIVER:-overlay}"
graphroot = "$store/images"
runroot = "/run/assay-container-check"
EOF
}

fail() {
  tail -n 30 "$log" >&2
  say "FAILED: $*"
  say "The whole log is $log"
  exit 1
}

# check PROMISE COMMAND...
check() {
  "${@:2}" >>"$log" 2>&1 || fail "$1"
  say "ok: $1"
}

# eventually COMMAND...: tries it until it succeeds, for up to 15 minutes.
eventually() {
  local deadline=$((SECONDS + 900))
  until "$@"; do
    [ "$SECONDS" -lt "$deadline" ] || return 1
    sleep 1
  done
}

# prints PATTERN COMMAND...: the command succeeds, and its output has the pattern.
prints() {
  local output status=0
  output=$("${@:2}" 2>&1) || status=$?
  echo "$output"
  [ "$status" -eq 0 ] && grep -Eq -- "$1" <<<"$output"
}

# refuses PATTERN COMMAND...: the command fails, and its output has the pattern.
refuses() {
  local output status=0
  output=$("${@:2}" 2>&1) || status=$?
  echo "$output"
  [ "$status" -ne 0 ] && grep -Eq -- "$1" <<<"$output"
}

# isolated SCRIPT: runs it with a network, a /run and processes of its own, which end with it.
isolated() {
  unshare --net --mount --pid --fork --kill-child --mount-proc bash -euo pipefail -c \
    "trap 'exit 130' INT TERM; mount -t tmpfs tmpfs /run; ip link set lo up
     source scripts/lib/container-check/$1"
}

# In an isolated part: moves to a copy of docker/ that has none of the operator's own files.
enter_copy() {
  mkdir -p /run/clone/docker
  cp -r docker/{compose.yaml,compose.gpu.yaml,compose.plug-ins.yaml,.env.example,kubernetes} /run/clone/docker
  cd /run/clone/docker || exit
}
