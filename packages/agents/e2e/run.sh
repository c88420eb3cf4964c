#!/bin/sh
# `npm run test:agents`: builds pith, installs the pinned clients, and drives them in isolation.
set -eu
here=$(cd "$(dirname "$0")" && pwd)

for program in unshare ip bwrap socat slirp4netns iptables rg script; do
  PATH=$PATH:/usr/sbin command -v "$program" >/dev/null || {
    echo "$program is missing. docs/reference/agents.md lists what these tests need." >&2
    exit 1
  }
done

node "$here/../../../scripts/workspace.mjs" start --version
npm install --prefix "$here/clients" --ignore-scripts --no-package-lock --no-audit --no-fund --loglevel=error
exec sh "$here/isolate.sh" "$@"
