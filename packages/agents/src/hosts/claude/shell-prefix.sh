#!/usr/bin/env bash
# Written by `pith init claude --shell-prefix`.
#
# Claude Code shows its hooks only two pieces of a long failing run. This runs the command as it is,
# with the same streams, and afterwards leaves a copy of its output for pith's mod.

case $1 in
  *"pwd -P >|"*) ;;
  *) exec sh -c "$1" ;; # A hook, a status line or an MCP server.
esac

case $1 in
  "source "*/snapshot-zsh-*) zsh -c "$1" ;;
  *) "$BASH" -c "$1" ;;
esac
pith_status=$?

# Output goes to a file, which Linux lets the writer open again for reading.
if [ "$pith_status" != 0 ] && [ -f /dev/fd/1 ]; then
  (
    umask 077
    folder=${TMPDIR:-/tmp}/pith-output-$UID
    [ "$(wc -c </dev/fd/3)" -gt 9000 ] && mkdir -p "$folder" && [ -O "$folder" ] && [ ! -L "$folder" ] &&
      copy=$(mktemp "$folder/$CLAUDE_CODE_SESSION_ID.XXXXXX") &&
      { cat </dev/fd/3 >"$copy" || rm -f "$copy"; }
  ) 3>&1 >/dev/null 2>&1
fi
exit "$pith_status"
