import { basename } from "node:path";
import { accessOf, ignoresHangUp, statusOf } from "./proc.js";

/** Node resets an ignored SIGHUP before any script runs, so look for the other traces that `nohup` leaves. */
export function isUnderNohup(): boolean {
  // bash, zsh and ksh put the program that they started in `_`.
  const wasStartedByIt = basename(process.env._ ?? "") === "nohup";
  // `nohup` replaces a terminal on stdin with a file that cannot be read.
  const hasItsStdin = accessOf("self", 0)?.reads === false;
  const parent = statusOf("self")?.parent;
  if (!(wasStartedByIt || hasItsStdin || (parent && ignoresHangUp(parent)))) return false;
  const { isatty } = process.getBuiltinModule("node:tty");
  return ![0, 1, 2].some((fd) => isatty(fd));
}
