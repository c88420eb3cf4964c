import { descriptorsOf, targetOf } from "./proc.js";

/** POSIX leaves the descriptors below this one to scripts. */
export const FIRST_SPARE_DESCRIPTOR = 10;

/** The descriptors from 3 on that pith inherited, as in `pith cmd 3<file`. Call it before opening anything. Linux only. */
export function inheritedDescriptors(): number[] {
  const open = descriptorsOf("self").flatMap((fd) => {
    // The descriptor that was used to list the folder is closed by now, and has no target.
    const target = fd > 2 ? targetOf("self", fd) : undefined;
    return target === undefined ? [] : { fd, target };
  });
  const jobServer = /--jobserver-\w+=(\d+),(\d+)/.exec(process.env.MAKEFLAGS ?? "")?.slice(1) ?? [];
  // Node's own are event descriptors, and pipes of which it holds both ends. make's job server is such a pipe
  // too, but must be passed on.
  const isNodes = ({ fd, target }: (typeof open)[number]): boolean =>
    target.startsWith("anon_inode:") ||
    (target.startsWith("pipe:") &&
      !jobServer.includes(String(fd)) &&
      open.some((other) => other.fd !== fd && other.target === target));
  return open.filter((entry) => !isNodes(entry)).map(({ fd }) => fd);
}
