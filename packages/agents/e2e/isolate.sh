#!/bin/sh
# Runs the suite with an empty environment and only loopback. The PID namespace ends any leftovers.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
[ "$(id -u)" = 0 ] || as_root=--map-root-user

exec env -i PATH="$(dirname "$(command -v node)"):/usr/sbin:/usr/bin:/sbin:/bin" \
  NO_COLOR="${NO_COLOR-}" PITH_RECORD="${PITH_RECORD-}" PITH_PWSH="$(command -v pwsh || true)" \
  unshare ${as_root-} --net --pid --fork --mount-proc --kill-child \
  sh -c 'ip link set lo up && node "$@"' sh \
  "$here/../../../node_modules/vitest/vitest.mjs" run --config "$here/vitest.config.ts" "$@"
